<!-- Asks before something that cannot be undone. The focus starts on the way out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$/i18n/index.svelte';

  interface Props {
    label: string;
    warning: string;
    yes: string;
    onno: () => void;
    onyes: () => void;
    children?: Snippet;
  }

  const { label, warning, yes, onno, onyes, children }: Props = $props();

  const reveal = (button: HTMLElement) => {
    button.focus();
    button.parentElement?.scrollIntoView({ block: 'nearest' });
  };
</script>

<div class="asking" role="group" aria-label={label}>
  <p role="alert">{warning}</p>
  {@render children?.()}
  <div class="answers">
    <button class="button" onclick={onno} {@attach reveal}>{t('abandon.no')}</button>
    <button class="button grave" onclick={onyes}>{yes}</button>
  </div>
</div>

<style>
  .asking {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius);
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    scroll-margin: var(--space-5);
  }

  .answers > * {
    flex-grow: 1;
  }

  .grave {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
