<!-- The four families and the price of their seals. Castle pieces are picked here too. -->
<script lang="ts">
  import Down from '~icons/lucide/arrow-down';
  import Up from '~icons/lucide/arrow-up';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import Token from '../art/Token.svelte';
  import { beckonsFamily } from '../turn/beckon';
  import type { Turn } from '../turn/turn.svelte';
  import { FAMILIES } from '../model/play';
  import { familyName } from '../words/names';
  import Count from './Count.svelte';

  const { turn, compact }: { turn: Turn; compact: boolean } = $props();
  const play = $derived(turn.play);
  const { castle, prices } = $derived(play.view);
  const picking = $derived(turn.tool === 'castle');
  const piece = $derived(turn.aim?.offer?.kind === 'castle' ? turn.aim.offer : null);
</script>

<ul class={['prices', { compact }]} aria-label={t('arkadia.prices')}>
  {#each FAMILIES as family, index (family)}
    {const pieces = $derived(castle.pools[castle.floor - 1]?.[family] ?? 0)}
    {const held = $derived(turn.screen?.seals[family])}
    {const change = $derived(piece?.changes[family] ?? 0)}
    {const refusal = $derived(turn.refusal('castle', (obstacle) => obstacle.family === family))}
    {const open = $derived(picking && !refusal)}
    {const facts = $derived([
      t('arkadia.price.text', { price: prices[family] }),
      ...(held === undefined ? [] : [t('arkadia.price.held', { count: held })]),
      t('arkadia.price.pieces', { count: pieces }),
    ])}
    <li>
      <button
        class={{
          offered: open && turn.family !== family,
          taken: picking && turn.family === family,
          refused: picking && refusal,
          beckon: beckonsFamily(turn, family),
        }}
        aria-pressed={picking ? turn.family === family : undefined}
        data-family={family}
        data-piece={open || undefined}
        onclick={() => turn.pickFamily(family)}
        {@attach tip(
          () => ({ title: familyName(family), text: facts, refusal: refusal && play.why(refusal) }),
          { tap: !open },
        )}
      >
        <span class="emblem">
          {#if picking}<Token piece={family} />{:else}<Token seal={family} />{/if}
          {#if picking && compact}
            <i aria-hidden="true">×{pieces}</i>
            <span class="spoken-only">{t('arkadia.price.pieces_long', { count: pieces })}</span>
          {/if}
        </span>
        <span class={compact ? 'spoken-only' : 'name'}>
          {familyName(family)}
          {#if open}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
        </span>
        <span class="spoken-only">{t('arkadia.price')}</span>
        <span
          class={['price', { up: change > 0, down: change < 0 }]}
          data-price={prices[family]}
          data-change={change}
        >
          {#if change > 0}<Up />{:else if change < 0}<Down />{:else}<Token coin />{/if}
          <b><Count value={(piece?.prices ?? prices)[family]} /></b>
        </span>
        <small data-held={held}>
          {#if compact && held !== undefined}
            {t('arkadia.price.held_short', { count: held })}
          {:else}
            {t(compact ? 'arkadia.price.pieces_short' : 'arkadia.price.pieces_long', {
              count: pieces,
            })}
          {/if}
        </small>
      </button>
    </li>
  {/each}
</ul>

<style>
  .prices {
    display: grid;
    gap: var(--space-1);
    height: 100%;
  }

  button {
    position: relative;
    display: grid;
    grid-template: 'emblem name price' auto 'emblem note price' auto / auto minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    place-content: center;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0 var(--space-2) 0 var(--space-1);
    border-radius: var(--radius);
    line-height: 1.15;
    text-align: left;
  }

  button:not([data-piece]) {
    cursor: help;
  }

  .emblem {
    display: flex;
    grid-area: emblem;
    --token: 2.1rem;
  }

  i {
    align-self: end;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-style: normal;
  }

  .refused .emblem {
    opacity: 0.3;
  }

  .name {
    grid-area: name;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .price {
    display: flex;
    grid-area: price;
    gap: 0.2rem;
    align-items: center;
    --token: 1.2rem;
  }

  b {
    min-width: 0.7em;
    font-size: 1.45rem;
    line-height: 1;
    text-align: center;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }

  small {
    grid-area: note;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .compact {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--gap);
  }

  .compact button {
    grid-template: 'emblem price' auto 'note note' auto / auto auto;
    column-gap: var(--space-1);
    padding: 0;
    border: 1px solid var(--line);
    background: var(--surface);
    text-align: center;
  }

  .compact .emblem {
    --token: 1.65rem;
  }

  .compact .emblem:has(i) {
    --token: 1.35rem;
  }

  .compact .price {
    font-size: var(--text-xs);
    --token: 0.9rem;
  }

  .compact b {
    font-size: var(--text-lg);
  }
</style>
