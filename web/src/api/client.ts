import { pause } from '$/browser/timing';
import { has, t } from '$/i18n/index.svelte';
import { answered, keyFor } from './idempotency';
import type { Error as ErrorBody } from './schema';

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 180_000;
/** Over plain HTTP nothing else shows that a GET is ours, and the server would ignore the cookie. */
const FROM_THE_PAGE = { 'X-Requested-With': 'Crenel' };
const RETRY_PAUSES_MS = [400, 1200, 3000];

/** A refusal by the server. Status 0 means that it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
  }
}

/** An error whose message is in the player's language already. */
export class TranslatedError extends Error {}

/** A GET, or with a body a POST. One that makes something is tried again if it gets no answer. */
export async function api<T>(path: string, body?: object, token?: string | null): Promise<T> {
  const [route] = path.split('?');
  const text = body && JSON.stringify(body);
  const key = text && keyFor(route, text);
  const headers = {
    ...FROM_THE_PAGE,
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { 'Idempotency-Key': key }),
  };
  const request = { method: body ? 'POST' : 'GET', headers, body: text };
  if (!key) return send(path, request);

  for (const pauses = [...RETRY_PAUSES_MS]; ;) {
    try {
      const answer = await send<T>(path, request);
      answered(route, key);
      return answer;
    } catch (error) {
      const { status } = error as ApiError;
      const inDoubt = status === 0 || status === 408 || status >= 500;
      // A 429 turns a request away unread, and so says nothing of an earlier try.
      if (!inDoubt && status !== 429) answered(route, key);
      if (!inDoubt || !pauses.length) throw error;
      await pause(pauses.shift());
    }
  }
}

const send = <T>(path: string, request: RequestInit, timeout = TIMEOUT_MS) =>
  fetchAnswer<T>(path, { ...request, signal: AbortSignal.timeout(timeout) }, (r) => r.json());

/** A request that carries a file, which may take a long while to send and to read. */
export async function upload<T>(path: string, body: object): Promise<T> {
  const request = { method: 'POST', body: JSON.stringify(body), headers: FROM_THE_PAGE };
  try {
    return await send<T>(path, request, UPLOAD_TIMEOUT_MS);
  } catch (error) {
    // A deck's pictures can use up a minute's allowance, which is soon topped up.
    const { limit, retry_after = 1 } = (error as ApiError).body;
    if (limit !== 'requests_per_minute') throw error;
    await pause(1000 * (retry_after + 1));
    return send(path, request, UPLOAD_TIMEOUT_MS);
  }
}

export interface Downloaded {
  content: Blob;
  /** What it had to do without, by the note's code. */
  notes: Record<string, string[]>;
}

/** A request whose answer is a file, which may take a long while to make. */
export function fetchDownload(path: string, body?: object, token?: string): Promise<Downloaded> {
  const request = { method: body ? 'POST' : 'GET', body: body && JSON.stringify(body) };
  const headers = { ...FROM_THE_PAGE, ...(token && { Authorization: `Bearer ${token}` }) };
  return fetchAnswer(path, { ...request, headers }, async (response) => ({
    content: await response.blob(),
    notes: JSON.parse(response.headers.get('Crenel-Notes') ?? '{}'),
  }));
}

export const fetchFile = async (path: string, body?: object, token?: string) =>
  (await fetchDownload(path, body, token)).content;

async function fetchAnswer<T>(
  path: string,
  request: RequestInit,
  read: (response: Response) => Promise<T>,
) {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, request);
    answer = await (response.ok ? read(response) : response.json());
  } catch (cause) {
    throw new ApiError(0, { error: 'offline', message: String(cause) });
  }
  if (!response.ok) throw new ApiError(response.status, answer as ErrorBody);
  return answer as T;
}

/** An error in the player's language. The server's English is only ever a file's detailed fault. */
export function explain(error: unknown, game?: string): string {
  if (error instanceof TranslatedError) return error.message;
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t('error.unexpected');
  }
  const { error: kind, code, limit, value = 0, message } = error.body;
  const keys = [
    `${game}.refusal.${code}`,
    `error.${code}`,
    `error.limit.${limit}`,
    `error.${kind}`,
  ];
  return t(keys.find(has) ?? 'error.unknown', { message, value, kilobytes: value / 1024 });
}

/** Asks one of a game's questions, since the client holds no rules. */
export function ask<T>(game: string, name: string, question: object, components?: unknown) {
  return api<T>(`/games/${game}/questions/${name}`, { question, components });
}
