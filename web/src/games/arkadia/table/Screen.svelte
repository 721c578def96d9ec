<!-- What lies behind the player's screen. When compact, a step's tools stand in for the workers. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import Token from '../art/Token.svelte';
  import { beckonsFigure } from '../turn/beckon';
  import type { Turn } from '../turn/turn.svelte';
  import { FAMILIES, type Figure } from '../model/play';
  import type { ScreenView } from '../schema';
  import { familyName } from '../words/names';
  import { neutralText } from '../words/tips';
  import Banners from './Banners.svelte';
  import Count from './Count.svelte';
  import Hand from './Hand.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    turn: Turn;
    seat: number;
    screen: ScreenView;
    compact: boolean;
  }

  const { turn, seat, screen, compact }: Props = $props();
  const play = $derived(turn.play);
  const rules = $derived(play.view.rules);

  const figures = $derived([
    { figure: 'worker', owner: seat, count: screen.workers, key: 'W' },
    {
      figure: 'neutral',
      owner: null,
      count: rules === 'returning' ? (play.view.neutrals_allowed ?? 0) : screen.neutrals,
      key: 'N',
    },
  ] as const);
  const tools = $derived(compact && turn.deciding && (turn.tile || turn.offers('banner').length));

  function figureTip(figure: Figure) {
    const refusal = turn.refusal(figure);
    const own = [
      t(`arkadia.worker.${rules}`, play.components.seals),
      t(`arkadia.supply.${rules}`, { supply: screen.supply }),
    ];
    return {
      title: t(`arkadia.${figure}`),
      text: figure === 'worker' ? own : neutralText(play),
      refusal: refusal && play.why(refusal),
    };
  }

  const bannerTip = () => ({
    title: t('arkadia.banners'),
    text: t(`arkadia.banners.${rules}`, play.components.workers),
  });
  const goldTip = () => ({
    title: t('arkadia.gold', { gold: screen.gold }),
    text: t('arkadia.gold.text', { worth: screen.seals_worth }),
  });
</script>

<section class={{ compact }} aria-label={t('arkadia.screen')}>
  <div class="cards"><Hand {turn} cards={screen.cards ?? []} /></div>
  <div class="figures">
    {#if tools}
      <Tools {turn} />
    {:else}
      {#each figures as { figure, owner, count, key } (figure)}
        {const open = $derived(turn.deciding && turn.figures.includes(figure))}
        <button
          class={[
            'figure',
            {
              offered: open && turn.tool !== figure,
              taken: turn.tool === figure,
              empty: !count,
              beckon: beckonsFigure(turn, figure),
            },
          ]}
          aria-pressed={turn.tool === figure}
          data-figure={open ? figure : ''}
          data-count={count}
          data-choice={open && !turn.tool ? true : undefined}
          onclick={() => turn.pickFigure(figure)}
          {@attach tip(() => figureTip(figure), { tap: !open })}
        >
          <span class="spoken-only">{t(`arkadia.${figure}.count`, { count })}</span>
          <span aria-hidden="true"><Token worker={owner} /><b><Count value={count} /></b></span>
          {#if !compact}<small aria-hidden="true">{t(`arkadia.${figure}.short`)}</small>{/if}
          {#if open && !compact}<kbd aria-hidden="true">{key}</kbd>{/if}
        </button>
      {/each}
    {/if}
  </div>
  <div class="purse">
    {#if !compact}
      <ul class="seals" aria-label={t('arkadia.seals')}>
        {#each FAMILIES as family (family)}
          {const words = $derived(
            t('arkadia.seals.count', { family: familyName(family), count: screen.seals[family] }),
          )}
          <li
            {@attach tip(() => ({
              title: words,
              text: t('arkadia.seals.text', { price: play.view.prices[family] }),
            }))}
          >
            <Token seal={family} />
            <b aria-hidden="true"><Count value={screen.seals[family]} /></b>
            <span class="spoken-only">{words}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <button class="banners" {@attach tip(bannerTip)}><Banners {play} {seat} /></button>
    <button
      class="gold"
      aria-label={t('arkadia.gold', { gold: screen.gold })}
      data-gold={screen.gold}
      {@attach tip(goldTip)}
    >
      <Token coin /><b><Count value={screen.gold} /></b>
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto auto;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-bottom: 4px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .cards {
    min-height: 0;
  }

  b {
    font-size: var(--text-lg);
    line-height: 1;
  }

  .figures {
    display: flex;
    gap: var(--gap);
    min-height: 0;
  }

  .figure {
    position: relative;
    display: grid;
    flex: 1;
    gap: var(--space-1);
    place-content: center;
    min-width: 4.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    --token: 2.9rem;
  }

  .figure > span {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .empty :global(svg) {
    opacity: 0.4;
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  kbd {
    position: absolute;
    top: 3px;
    left: 3px;
  }

  .purse {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-2);
    align-content: space-evenly;
    --token: 2.2rem;
  }

  .seals {
    display: flex;
    grid-column: span 2;
    gap: var(--space-3);
  }

  .seals li {
    display: grid;
    gap: 2px;
    justify-items: center;
  }

  .banners,
  .gold {
    display: flex;
    gap: 3px;
    align-items: center;
    min-height: 1.5rem;
    cursor: help;
  }

  .compact {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(6rem, 27%, 13rem);
    gap: 2px var(--gap);
    padding: 0;
    border: 0;
    background: none;
  }

  .compact .cards {
    grid-row: span 2;
    --gap: 0.25rem;
  }

  .compact .figure {
    min-width: 0;
    --token: 1.75rem;
  }

  .compact .purse {
    gap: 0;
    --token: 1.35rem;
  }

  .compact b {
    font-size: var(--text-md);
  }

  .compact .figures > :global(.button) {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 1px;
    min-height: 0;
    padding: 0;
    font-size: var(--text-xs);
  }

  .compact .figures > :global(.button > svg) {
    font-size: 1.2rem;
  }

  .compact .figures :global(kbd) {
    position: absolute;
    top: 1px;
    left: 1px;
    border: 0;
    background: none;
  }
</style>
