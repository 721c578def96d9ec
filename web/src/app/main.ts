import { mount } from 'svelte';
import { followSession } from '$/api/session.svelte';
import { reloadAfterUpgrades, serviceWorker } from '$/browser/installation';
import { followSettings } from '$/browser/settings.svelte';
import { loadMessages } from '$/i18n/index.svelte';
import App from './App.svelte';
import '$/styles/base.css';
import { stopStrayPresses } from '$/ui/stray-presses';

stopStrayPresses();
reloadAfterUpgrades();
void serviceWorker();
followSession();
followSettings(() => void loadMessages());
void loadMessages().then(() => mount(App, { target: document.body }));
