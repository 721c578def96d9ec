<script lang="ts">
  import { explain } from '$/api';
  import { loadRules } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { settings } from '$/settings.svelte';
  import type { Source } from '$/table/types';
  import { tip } from './tip.svelte';

  const { game }: { game: string; source?: Source } = $props();

  function explainMarks(page: HTMLElement) {
    const stops = [...page.querySelectorAll<HTMLElement>('[data-mark]')].map((mark) => {
      const text = t(`rules.mark.${mark.dataset.mark}`);
      return tip(() => ({ text }))(mark);
    });
    return () => stops.forEach((stop) => stop?.());
  }
</script>

{#await loadRules(game, settings.language)}
  <p class="soft">{t('loading')}</p>
{:then html}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, rendered by the build -->
  <article class="prose" {@attach explainMarks}>{@html html}</article>
{:catch error}
  <p class="fault" role="alert">{explain(error)}</p>
{/await}
