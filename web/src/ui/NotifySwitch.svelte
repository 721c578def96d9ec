<!-- The one switch for notifications, with the page open or closed. -->
<script lang="ts">
  import { push } from '$/api/push.svelte';
  import { allowNotices, canNotify, mustInstall, wantsNotices } from '$/browser/notifications';
  import { change } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';

  let blocked = $state(false);

  async function set(box: HTMLInputElement) {
    const wanted = box.checked;
    // It may be on in name only, if the browser has since taken its permission back.
    change({ notify: false });
    blocked = wanted && !(await allowNotices());
    box.checked = wanted && !blocked;
    change({ notify: box.checked });
  }
</script>

<label class="check">
  <input
    type="checkbox"
    checked={wantsNotices()}
    disabled={!canNotify()}
    onchange={(event) => set(event.currentTarget)}
  />
  {t('settings.notify')}
</label>
{#if !canNotify()}
  <p class="soft">{t(mustInstall() ? 'settings.notify.install' : 'settings.notify.unavailable')}</p>
{:else if blocked}
  <p class="fault" role="alert">{t('settings.notify.blocked')}</p>
{:else if wantsNotices() && push.works !== null}
  <p class="soft" role="status">
    {t(push.works ? 'settings.notify.on' : 'settings.notify.page_only')}
  </p>
{/if}
