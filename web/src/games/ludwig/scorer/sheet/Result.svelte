<!-- Who wins, or what is still to come; then the standings, and the score part by part. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import { list, t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import Breakdown from './Breakdown.svelte';
  import type { Sheet } from './sheet.svelte';
  import Warnings from './Warnings.svelte';
  import { fieldName } from './words';

  const { sheet }: { sheet: Sheet } = $props();
  const { seats, favors, favors_dealt, winners, tie_break } = $derived(sheet.score);
  const ranked = $derived([...seats.keys()].sort((a, b) => seats[a].place - seats[b].place));
  const best = $derived(Math.max(1, ...seats.map(({ score }) => score)));
  const heading = $derived.by(() => {
    if (!winners.length) return t('ludwig.sheet.so_far');
    if (seats.length === 1) return t('result.solo', { score: seats[0].score });
    const names = list(winners.map((seat) => sheet.name(seat)));
    return t('result.winners', { names, count: winners.length });
  });
  /** More than this many are only counted. */
  const NAMED = 2;

  function lacking(missing: string[]): string {
    if (missing.length > NAMED) return t('ludwig.sheet.lacks_many', { count: missing.length });
    return t('ludwig.sheet.lacks', { what: list(missing.map(fieldName)) });
  }
</script>

<div class="frame">
  <div class="result" data-result>
    <section class="lw-slip">
      <header role="status">
        {#if winners.length}<Crown />{/if}
        <h2>{heading}</h2>
        {#if tie_break}
          <p>
            {t(`ludwig.sheet.tie.${tie_break}`, {
              square_feet: seats[winners[0]].square_feet,
              money: seats[winners[0]].money,
            })}
          </p>
        {:else if favors.length < favors_dealt}
          <p>{t('ludwig.sheet.lacks_favors', { count: favors_dealt - favors.length })}</p>
        {/if}
      </header>
      <ol class="standings">
        {#each ranked as seat (seat)}
          {const { place, score, layout, missing } = $derived(seats[seat])}
          <li class={{ won: winners.includes(seat) }} data-standing={seat}>
            <span class="place">{place}</span>
            <span class="picture">
              {#if layout}<Thumbnail castle={layout.tiles} />{:else}<Shield {seat} size={40} />{/if}
            </span>
            <span class="who">
              <bdi>{sheet.name(seat)}</bdi>
              <span
                class="bar"
                style:width="{(100 * Math.max(score, 0)) / best}%"
                style:background="var(--seat-{seat})"
              ></span>
              {#if missing.length}<span class="soft">{lacking(missing)}</span>{/if}
            </span>
            <b>{score}</b>
          </li>
        {/each}
      </ol>
    </section>
    <div class="details">
      <Warnings {sheet} />
      <Breakdown {sheet} />
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  .result,
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  @container (width > 60rem) {
    .result {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }
  }

  section {
    overflow: hidden;
  }

  header {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    padding: clamp(0.75rem, 3cqw, 2rem);
    border-bottom: 3px solid var(--lw-brass);
    background: var(--lw-cloth);
    color: #fff;
    text-align: center;
  }

  header :global(svg) {
    color: var(--lw-brass);
    font-size: var(--text-xl);
  }

  h2 {
    font-size: clamp(1.5rem, 4cqw, 2.5rem);
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: clamp(0.4rem, 1.2cqw, 1rem) clamp(0.75rem, 2cqw, 1.5rem);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .won {
    background: var(--gold-wash);
  }

  .place {
    color: var(--ink-soft);
    font: var(--text-lg) var(--font-display);
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(3.25rem, 8cqw, 6rem);
    height: clamp(3rem, 6cqw, 4.5rem);
  }

  .who {
    display: grid;
    flex: 1;
    gap: 2px;
    font-size: clamp(1rem, 2cqw, 1.4rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  bdi {
    font-weight: 700;
  }

  .bar {
    min-width: 0.5rem;
    height: 0.5rem;
    border-radius: 0.25rem;
    transition: width 0.4s;
  }

  b {
    min-width: 1.9em;
    font: clamp(1.75rem, 4cqw, 2.75rem) var(--font-display);
    text-align: right;
  }
</style>
