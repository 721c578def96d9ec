import { mount } from 'svelte';
import App from './App.svelte';
import { loadMessages } from './i18n/index.svelte';
import './styles/base.css';

void loadMessages().then(() => mount(App, { target: document.body }));
