<script lang="ts">
  import { api } from '$/api/client';
  import type { TableAnswer } from '$/api/types';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import RulesText from '$/table/RulesText.svelte';

  /** With the id of a `table`, the rules are that table's own. */
  const { game, table }: { game: string; table?: string } = $props();

  async function setupOf(id?: string) {
    if (!id) return undefined;
    const [{ seats, options, rules_version }, components] = await Promise.all([
      api<TableAnswer>(`/tables/${id}`),
      api(`/tables/${id}/components`),
    ]);
    return { players: seats, options, components, rulesVersion: rules_version };
  }
</script>

<PageLoader promise={setupOf(table)}>
  {#snippet children(source)}
    <SiteLayout title="{t(`${game}.title`)}: {t('rules.title')}">
      <div class="panel">
        <img src={coverOf(game)} alt="" width="640" height="360" />
        <div class="text">
          <p>
            <a class="button primary" href="/new/{game}">{t('home.play')}</a>
            <a class="button" href="/learn/{game}">{t('rules.tutorial')}</a>
          </p>
          <RulesText {game} {source} />
        </div>
      </div>
    </SiteLayout>
  {/snippet}
</PageLoader>

<style>
  .panel {
    max-width: 48rem;
    margin: 0 auto;
    overflow: hidden;
  }

  img {
    display: block;
    width: 100%;
    height: clamp(8rem, 30vw, 16rem);
    object-fit: cover;
  }

  .text {
    padding: clamp(1rem, 4vw, 2.5rem);
  }

  p {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-5);
  }
</style>
