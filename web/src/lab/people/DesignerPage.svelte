<!-- Playtest links apart from the Lab page: one's results by its private link, or all of yours. -->
<script lang="ts">
  import type { Games } from '$/api/schema';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import { ownerToken } from '../draft/requests';
  import FromFile from './FromFile.svelte';
  import Results from './Results.svelte';

  const { server, id }: { server: Games; id?: string } = $props();
  let game = $derived(
    server.games.find((each) => location.search === `?game=${each.id}`) ?? server.games[0],
  );
</script>

<div class="page">
  <h1>{t('people.page')}</h1>
  {#if id}
    <Results
      {server}
      {id}
      token={location.hash.slice(1) || ownerToken()}
      ondelete={() => go('/playtests')}
    />
  {:else}
    <label class="field">
      <span>{t('people.game')}</span>
      <select
        bind:value={game}
        onchange={() => go(`/playtests?game=${game.id}`, { replace: true })}
      >
        {#each server.games as each (each.id)}
          <option value={each}>{t(`${each.id}.title`)}</option>
        {/each}
      </select>
    </label>
    {#key game}<FromFile {server} {game} />{/key}
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  label {
    max-width: 19rem;
  }
</style>
