import { amend, onStored, stored } from './storage';

export type Language = 'en' | 'ja';

export const LANGUAGES: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'ja', label: '日本語' },
];

export interface Settings {
  language: Language;
  theme: 'system' | 'light' | 'dark';
  name: string;
  confirm: boolean;
  sound: boolean;
  notify: boolean;
}

const read = () =>
  stored<Settings>('settings', {
    language: navigator.language.startsWith('ja') ? 'ja' : 'en',
    theme: 'system',
    name: '',
    confirm: true,
    sound: false,
    notify: false,
  });

export const settings = $state(read());

/** Keeps this tab's settings the same as other tabs'. */
export function followSettings(changed: () => void): void {
  onStored('settings', () => {
    Object.assign(settings, read());
    changed();
  });
}

export function change(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  amend('settings', changes);
}
