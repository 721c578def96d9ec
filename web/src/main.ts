import { mount } from 'svelte';
import App from './App.svelte';
import { loadMessages } from './i18n/index.svelte';
import './styles/base.css';
import { stopStrayPresses } from './ui/stray';

stopStrayPresses();
void loadMessages().then(() => mount(App, { target: document.body }));
