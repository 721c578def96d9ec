import { store, stored } from './storage';

export type Language = 'en' | 'ja';

export interface Settings {
  language: Language;
  theme: 'system' | 'light' | 'dark';
  name: string;
  confirm: boolean;
  sound: boolean;
  notify: boolean;
}

export const settings = $state(
  stored<Settings>('settings', {
    language: navigator.language.startsWith('ja') ? 'ja' : 'en',
    theme: 'system',
    name: '',
    confirm: true,
    sound: false,
    notify: false,
  }),
);

export function change(changes: Partial<Settings>): void {
  store('settings', Object.assign(settings, changes));
}
