import { mount } from 'svelte';
import App from './App.svelte';
import { loadMessages } from './i18n/index.svelte';
import { followSettings } from './settings.svelte';
import './styles/base.css';
import { stopStrayPresses } from './ui/stray';

stopStrayPresses();
followSettings(() => void loadMessages());
void loadMessages().then(() => mount(App, { target: document.body }));
