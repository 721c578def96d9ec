<!-- The way from a table back to its tournament, or on to the next round's table. -->
<script lang="ts">
  import Swords from '~icons/lucide/swords';
  import Trophy from '~icons/lucide/trophy';
  import { t } from '$/i18n/index.svelte';

  interface Props {
    tournament?: string | null;
    next?: string | null;
    primary?: boolean;
  }

  const { tournament, next, primary }: Props = $props();
</script>

{#if next}
  <a class="button primary" href="/t/{next}"><Swords />{t('table.next_ready')}</a>
{/if}
{#if tournament}
  <a class={['button', { primary: primary && !next }]} href="/tournaments/{tournament}">
    <Trophy />{t('table.to_tournament')}
  </a>
{/if}
