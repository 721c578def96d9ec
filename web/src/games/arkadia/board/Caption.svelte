<!-- Says what the ghost would bring about, or with empty hands what is being pointed at. -->
<script lang="ts">
  import { list, t } from '$/i18n/index.svelte';
  import type { Tip } from '$/ui/tip.svelte';
  import { squareAt, squareName } from '../model/geometry';
  import type { Turn } from '../turn/turn.svelte';
  import { FAMILIES, type Offer } from '../model/play';
  import {
    briefName,
    cardName,
    familyName,
    finishText,
    owedText,
    rulesKey,
    surroundText,
  } from '../words/names';
  import { describeSquare } from '../words/tips';

  /** `low` moves it out of the way of something near the top. */
  const { turn, low }: { turn: Turn; low: boolean } = $props();
  const play = $derived(turn.play);

  const nameOf = $derived(briefName(play));

  function piece({ changes, prices, seals_worth, fills_floor }: Offer<'castle'>): Tip {
    const moved = FAMILIES.filter((family) => changes[family]).map((family) =>
      t('arkadia.preview.price', {
        family: familyName(family),
        from: play.view.prices[family],
        to: prices[family],
      }),
    );
    const worth = t('arkadia.preview.worth', { gold: seals_worth });
    return {
      title: moved.length ? list(moved) : t('arkadia.preview.no_change'),
      text: fills_floor ? [worth, t('arkadia.preview.fills')] : worth,
    };
  }

  const words = $derived.by((): Tip | null => {
    const { aim, tool, point, settlement } = turn;
    const { turn: number, players } = play.view;
    if (aim?.offer?.kind === 'castle') return piece(aim.offer);
    if (settlement) {
      const text = settlement.finishes.map((finish) =>
        t('arkadia.preview.finishes', finishText(finish, play, nameOf)),
      );
      text.push(...(settlement.surrounds ?? []).map((each) => surroundText(each, play, nameOf)));
      if (settlement.kind === 'lay' && settlement.neutrals) {
        text.push(t('arkadia.preview.neutrals', { count: settlement.neutrals }));
      }
      return text.length ? { text } : null;
    }
    if (tool) {
      const paid = play.fresh.flatMap((event) =>
        event.kind === 'finish' ? t('arkadia.finished', finishText(event, play, nameOf)) : [],
      );
      return tool === 'castle' && paid.length ? { text: paid } : null;
    }
    const found = point && describeSquare(squareAt(point), play, turn.lot);
    const opening = number <= players.length && !play.draft.length && !play.source.script;
    return found ?? (opening ? { text: t(rulesKey(play)) } : null);
  });
  const where = $derived(turn.aim?.at ?? (turn.point && squareAt(turn.point)));
</script>

{#each play.view.waiting ?? [] as waiting (waiting.number)}
  {const values = $derived({ card: cardName(waiting, play), square: squareName(waiting.cells[0]) })}
  <span class="spoken-only" data-waits>{t('arkadia.waits', values)} {owedText(waiting, play)}</span>
{/each}
<div class={{ low }} aria-live={turn.byMouse ? 'off' : 'polite'}>
  {#if where}<span class="spoken-only">{squareName(where)}</span>{/if}
  {#if words}
    <p data-caption data-overlay>
      {#if words.title}<strong>{words.title}</strong>{/if}
      {#each [words.text ?? []].flat() as sentence, index (index)}<span>{sentence}</span>{/each}
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: calc(var(--margin) + var(--space-1)) 2.9rem auto calc(var(--margin) + var(--space-1));
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .low {
    inset: auto var(--space-1) 1.6rem calc(var(--margin) + var(--space-1));
  }

  p {
    display: grid;
    max-width: 34rem;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: clamp(var(--text-xs), 1.4cqw, var(--text-sm));
    line-height: 1.3;
    text-align: center;
  }
</style>
