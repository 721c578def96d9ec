<script lang="ts">
  import { change, LANGUAGES, settings } from '$/browser/settings.svelte';
  import { setLanguage, t } from '$/i18n/index.svelte';
  import NotifySwitch from './NotifySwitch.svelte';
  import SegmentedControl from './SegmentedControl.svelte';
  import { sound } from './sound';

  const THEMES = ['system', 'light', 'dark'] as const;

  function setSound(on: boolean) {
    change({ sound: on });
    sound('turn');
  }
</script>

<div class="preferences">
  <SegmentedControl
    legend={t('settings.language')}
    items={LANGUAGES}
    value={settings.language}
    onchange={setLanguage}
  />
  <SegmentedControl
    legend={t('settings.theme')}
    items={THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) }))}
    value={settings.theme}
    onchange={(theme) => change({ theme })}
  />
  <div>
    <label class="check">
      <input
        type="checkbox"
        checked={settings.confirm}
        onchange={(event) => change({ confirm: event.currentTarget.checked })}
      />
      {t('settings.confirm')}
    </label>
    <label class="check">
      <input
        type="checkbox"
        checked={settings.sound}
        onchange={(event) => setSound(event.currentTarget.checked)}
      />
      {t('settings.sound')}
    </label>
    <NotifySwitch />
  </div>
</div>

<style>
  .preferences {
    display: grid;
    gap: var(--space-3);
  }
</style>
