<!-- The first three places, each on its tower. It scales with the type around it. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import { t } from '$/i18n/index.svelte';
  import type { Following } from './following.svelte';
  import { pointsText } from './words';

  const NAMED = 3;
  const { following }: { following: Following } = $props();
</script>

<ol class="podium" aria-label={t('podium.label')}>
  {#each [1, 2, 3] as rank (rank)}
    {const placed = $derived(following.tournament.standings.filter((each) => each.rank === rank))}
    {#if placed[0]?.points}
      <li style:--rank={rank} class={{ first: rank === 1, second: rank === 2 }}>
        {#if rank === 1}<Crown />{/if}
        {#each placed.slice(0, NAMED) as { id } (id)}<bdi>{following.nameOf(id)}</bdi>{/each}
        {#if placed.length > NAMED}{t('podium.more', { count: placed.length - NAMED })}{/if}
        <div>
          <strong>{rank}</strong>
          {t('podium.points', { count: placed[0].points, points: pointsText(placed[0].points) })}
        </div>
      </li>
    {/if}
  {/each}
</ol>

<style>
  .podium {
    display: flex;
    gap: 0.6em;
    align-items: end;
    justify-content: center;
    width: 100%;
  }

  li {
    --stone: var(--line);

    display: grid;
    flex: 0 1 10em;
    justify-items: center;
    min-width: 0;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .first {
    --stone: var(--accent);
  }

  .second {
    order: -1;
  }

  li > :global(svg) {
    color: var(--gold-ink);
    font-size: 1.6em;
  }

  bdi {
    font-family: var(--font-display);
  }

  .first bdi {
    font-size: 1.25em;
  }

  div {
    position: relative;
    display: grid;
    align-content: center;
    width: 100%;
    height: calc(9em - var(--rank) * 1.5em);
    margin-top: 1.3em;
    background: var(--stone);
  }

  div::before {
    position: absolute;
    inset: auto 0 calc(100% - 1px);
    height: 0.8em;
    background: repeating-linear-gradient(90deg, var(--stone) 0 16%, transparent 0 28%);
    content: '';
  }

  .first div {
    color: var(--on-accent);
  }

  strong {
    font-size: 1.8em;
  }
</style>
