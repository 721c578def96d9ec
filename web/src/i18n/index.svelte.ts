import { IntlMessageFormat } from 'intl-messageformat';
import { change, settings, type Language } from '$/browser/settings.svelte';

type Messages = Record<string, string>;
export type Values = Record<string, string | number | boolean | null | undefined>;

const files = import.meta.glob<Messages>('$assets/messages/*/*.json', { import: 'default' });
/** The catalogues in use: the shell's, each game's few lines for the lobby, and any game opened. */
let wanted = ['common', 'online', 'lobby'];
let messages = $state.raw<Messages>({});
let formats: Record<string, IntlMessageFormat> = {};

async function load(language: Language): Promise<void> {
  const paths = Object.keys(files).filter((path) =>
    wanted.some((name) => path.endsWith(`/${language}/${name}.json`)),
  );
  const catalogues = await Promise.all(paths.map((path) => files[path]()));
  formats = {};
  messages = Object.assign({ ...messages }, ...catalogues);
}

export async function loadMessages(...catalogues: string[]): Promise<void> {
  wanted = [...wanted, ...catalogues.filter((name) => !wanted.includes(name))];
  await load(settings.language);
}

export async function setLanguage(language: Language): Promise<void> {
  await load(language);
  change({ language });
}

export function has(key: string): boolean {
  return Object.hasOwn(messages, key);
}

/** The message in ICU syntax under `key`. The result is plain text, whatever the values hold. */
export function t(key: string, values?: Values): string {
  if (!has(key)) {
    // Browser tests fail on any console error, and so catch keys that are built at run time.
    console.error(`No message for ${key}`);
    return key;
  }
  const { language } = settings;
  const format = (formats[`${language} ${key}`] ??= new IntlMessageFormat(
    messages[key],
    language,
    undefined,
    { ignoreTag: true },
  ));
  return [format.format(values)].flat().join('');
}

/** A time's date, from seconds since 1970. */
export const day = (seconds: number) =>
  new Intl.DateTimeFormat(settings.language, { dateStyle: 'medium' }).format(seconds * 1000);

/** Such as "A, B and C". */
export function list(items: string[]): string {
  return new Intl.ListFormat(settings.language === 'en' ? 'en-GB' : 'ja').format(items);
}
