<script lang="ts">
  import { untrack } from 'svelte';
  import { api, explain } from '$/api/client';
  import type { RulesPage } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import type { GameSource } from './play.svelte';

  type Setup = Pick<GameSource, 'options' | 'components' | 'rulesVersion'> & {
    players?: unknown[];
  };

  /** With a `source`, the page has that table's own numbers and cards. */
  const { game, source }: { game: string; source?: Setup } = $props();
  // It never changes, though the table that holds it does with every move.
  const setup = untrack(
    () =>
      source && {
        players: source.players?.length,
        options: source.options,
        components: source.components,
        rules_version: source.rulesVersion,
      },
  );
  const load = (language: string) => api<RulesPage>(`/games/${game}/rules`, { ...setup, language });

  function explainMarks(page: HTMLElement) {
    const stops = [...page.querySelectorAll<HTMLElement>('[data-mark]')].map((mark) => {
      const text = t(`rules.mark.${mark.dataset.mark}`);
      return tip(() => ({ text }))(mark);
    });
    return () => stops.forEach((stop) => stop?.());
  }
</script>

{#await load(settings.language)}
  <p class="soft">{t('loading')}</p>
{:then { html }}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages; the server escapes a designer's words -->
  <article class="prose" {@attach explainMarks}>{@html html}</article>
{:catch error}
  <p class="fault" role="alert">{explain(error)}</p>
{/await}
