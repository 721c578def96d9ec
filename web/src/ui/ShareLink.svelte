<!-- A link to hand to someone: as a QR code, and as text to copy. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Copy from '~icons/lucide/copy';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import QrCode from './QrCode.svelte';

  const { url, label }: { url: string; label: string } = $props();
  let field: HTMLInputElement;
  let copied = $state(false);

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      copied = true;
    } catch {
      // Plain HTTP has no clipboard API, but the selection can still be copied.
      copied = document.execCommand('copy');
    }
  }
</script>

<div class="share">
  <QrCode {url} width="9rem" />
  <div class="words">
    <label class="field">
      <span>{label}</span>
      <input readonly value={url} bind:this={field} onfocus={() => field.select()} />
    </label>
    <button class="button" onclick={copy} aria-live="polite">
      {#if copied}<Check />{t('share.copied')}{:else}<Copy />{t('share.copy')}{/if}
    </button>
  </div>
  {#await loadServerInfo().catch(() => null) then server}
    {#if server && !server.share_url}<p class="soft">{t('share.local_only')}</p>{/if}
  {/await}
</div>

<style>
  .share {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
  }

  .words {
    display: grid;
    flex: 1 1 9rem;
    gap: var(--space-2);
    min-width: 0;
  }

  p {
    flex-basis: 100%;
  }
</style>
