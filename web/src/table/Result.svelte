<!-- The final scores, part by part. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Crown from '~icons/lucide/crown';
  import type { Outcome } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { GameModule } from './game-module';
  import type { Play } from './play.svelte';
  import { resultText } from './result';

  interface Props {
    play: Play;
    module: GameModule;
    outcome: Outcome;
    /** At a table, where a seat that has forfeited comes last whatever it scored. */
    places?: number[] | null;
    onclose: () => void;
    children?: Snippet;
  }

  const { play, module, outcome, places, onclose, children }: Props = $props();
  const { game } = $derived(play.source);
  const { scores, parts, winners } = $derived(outcome);
  const won = (seat: number) => winners.includes(seat);
  const ranked = $derived(
    [...scores.keys()].sort((a, b) =>
      places ? places[a] - places[b] : scores[b] - scores[a] || Number(won(b)) - Number(won(a)),
    ),
  );
  const scored = $derived(outcome.reason !== 'resigned');
</script>

<Dialog title={resultText(outcome, (seat) => play.name(seat))} {onclose}>
  <div class="result" data-game={game} data-result>
    <p class="soft">{t(scored ? `${game}.ending.${outcome.reason}` : 'result.resigned')}</p>
    <table hidden={!scored && scores.length === 1}>
      <thead>
        <tr>
          <td></td>
          {#each ranked as seat (seat)}
            <th class={{ won: won(seat) }} scope="col">
              <span class="crown">
                {#if won(seat)}<span role="img" aria-label={t('seat.winner')}><Crown /></span>{/if}
              </span>
              <Shield {seat} size={32} />
              <bdi title={play.name(seat)}>{play.name(seat)}</bdi>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each scored ? (module.parts?.(play) ?? Object.keys(parts[0])) : [] as part (part)}
          <tr>
            <th scope="row">{t(`${game}.part.${part}`)}</th>
            {#each ranked as seat (seat)}<td class={{ won: won(seat) }}>
                {parts[seat][part]}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(scored ? 'result.total' : 'result.place')}</th>
          {#each ranked as seat (seat)}<td class={{ won: won(seat) }}>
              {(scored ? scores : places)?.[seat]}
            </td>{/each}
        </tr>
      </tfoot>
    </table>
    <div class="next">{@render children?.()}</div>
  </div>
</Dialog>

<style>
  .result {
    display: grid;
    gap: var(--space-4);
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.4rem 2px;
    line-height: 1.2;
    text-align: center;
  }

  thead td {
    width: 30%;
  }

  thead th {
    border-radius: var(--radius) var(--radius) 0 0;
    font-size: var(--text-xs);
    vertical-align: top;
  }

  .crown {
    display: block;
    height: 1.3em;
    color: var(--gold-ink);
    font-size: var(--text-md);
  }

  bdi {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  th[scope='row'] {
    font-weight: inherit;
    text-align: start;
  }

  tbody tr > * {
    border-top: 1px solid var(--line);
  }

  tfoot tr > * {
    border-top: 2px solid var(--line-strong);
    border-radius: 0 0 var(--radius) var(--radius);
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .won {
    background: var(--gold-wash);
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .next > :global(*) {
    flex-grow: 1;
  }
</style>
