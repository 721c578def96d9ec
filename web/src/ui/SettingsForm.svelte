<script lang="ts">
  import { allowNotices, canNotify } from '$/browser/notifications';
  import { change, LANGUAGES, settings } from '$/browser/settings.svelte';
  import { setLanguage, t } from '$/i18n/index.svelte';
  import SegmentedControl from './SegmentedControl.svelte';
  import { sound } from './sound';

  const THEMES = ['system', 'light', 'dark'] as const;
  let blocked = $state(false);

  function setSound(on: boolean) {
    change({ sound: on });
    sound('turn');
  }

  async function setNotify(box: HTMLInputElement) {
    blocked = box.checked && !(await allowNotices());
    box.checked &&= !blocked;
    change({ notify: box.checked });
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
    <label class="check">
      <input
        type="checkbox"
        checked={settings.notify && canNotify()}
        disabled={!canNotify()}
        onchange={(event) => setNotify(event.currentTarget)}
      />
      {t('settings.notify')}
    </label>
    {#if !canNotify()}<p class="soft">{t('settings.notify.unavailable')}</p>{/if}
    {#if blocked}<p class="fault" role="alert">{t('settings.notify.blocked')}</p>{/if}
  </div>
</div>

<style>
  .preferences {
    display: grid;
    gap: var(--space-3);
  }
</style>
