import { has, t } from './i18n/index.svelte';

const TIMEOUT_MS = 15_000;

interface Fault {
  error: string;
  message: string;
  code?: string;
  limit?: string;
  table?: unknown;
}

/** A refusal by the server. Status 0 means that it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly fault: Fault,
  ) {
    super(fault.message);
  }
}

/** A GET, or with a body a POST. */
export async function api<T>(path: string, body?: object, token?: string | null): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = await response.json();
  } catch (cause) {
    throw new ApiError(0, { error: 'offline', message: String(cause) });
  }
  if (!response.ok) throw new ApiError(response.status, answer as Fault);
  return answer as T;
}

/** An error in the player's language. One that we have no words for keeps the server's. */
export function explain(error: unknown, game?: string): string {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t('error.unexpected');
  }
  const { error: kind, code, message } = error.fault;
  const key = [`${game}.refusal.${code}`, `error.${code}`, `error.${kind}`].find(has);
  return key ? t(key, { message }) : message;
}

/** Asks one of a game's questions, since the client holds no rules. */
export function ask<T>(game: string, name: string, question: object, components?: unknown) {
  return api<T>(`/games/${game}/questions/${name}`, { question, components });
}
