<!-- How everyone stands in each of the King's Favors, and what that would pay now. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { tip } from '$/ui/tip.svelte';
  import MeasureSign from '../art/MeasureSign.svelte';
  import type { LudwigPlay } from '../model/play';
  import { marks, measured, signed } from '../words/names';

  const { play }: { play: LudwigPlay } = $props();
  const { favors, scoring } = $derived(play.components);
</script>

<ul class="favors">
  {#each play.view.favors as { id, counts, points } (id)}
    {const favor = $derived(favors.find((each) => each.id === id)!)}
    {const title = $derived(t('ludwig.favor.most', { what: measured(favor) }))}
    {const lines = $derived(
      counts.map((count, seat) =>
        t('ludwig.favor.standing', { name: play.name(seat), count, points: points[seat] }),
      ),
    )}
    <li>
      <button
        data-favor={id}
        {@attach tip(() => ({
          title,
          text: [t('ludwig.favor.rule', { places: scoring.favor_places.join(', ') }), ...lines],
        }))}
      >
        <MeasureSign measure={favor} size={34} />
        <b class="title">{title}</b>
        <span class="spoken-only">{lines.join('. ')}</span>
        <span class="standings" aria-hidden="true">
          {#each counts as count, seat (seat)}
            <span
              class={[
                'standing',
                { first: points[seat] > 0 && points[seat] === Math.max(...points) },
              ]}
            >
              <span class="worth"><Shield {seat} size={14} />{signed(points[seat])}</span>
              <span>{marks(count)}</span>
            </span>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  .favors {
    display: grid;
    gap: 0.4rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1px var(--space-2);
    align-items: center;
    width: 100%;
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: left;
    cursor: help;
  }

  button > :global(svg) {
    grid-row: span 2;
  }

  .title {
    font-weight: 600;
  }

  .standings {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 2px;
  }

  .standing {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    justify-content: center;
    padding: 1px 0;
    border-radius: 0.25rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .worth {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    width: 100%;
    color: var(--ink);
    font-weight: 700;
  }

  .first {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
</style>
