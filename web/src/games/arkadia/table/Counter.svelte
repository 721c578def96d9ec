<!-- The sale under a banner: how many seals of each family go, and the gold that they bring. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$/i18n/index.svelte';
  import Token from '../art/Token.svelte';
  import type { Sale } from '../turn/sale.svelte';
  import { FAMILIES } from '../model/play';
  import type { ScreenView } from '../schema';
  import { familyName } from '../words/names';

  const { sale, screen }: { sale: Sale; screen: ScreenView } = $props();
  const play = $derived(sale.turn.play);
</script>

<section class="panel" aria-label={t('arkadia.sale')} data-sale={sale.gold} data-overlay>
  <header>
    <h2><Token banner={play.seat ?? 0} />{t('arkadia.sale')}</h2>
    <p class="sum" aria-live="polite">
      <span class="soft">
        {t('arkadia.sale.purse', { from: screen.gold, to: screen.gold + sale.gold })}
      </span>
      <Token coin /><b>+{sale.gold}</b>
    </p>
  </header>
  {#each FAMILIES.filter((family) => screen.seals[family]) as family (family)}
    {const [count, held] = $derived([sale.count(family), screen.seals[family]])}
    {const values = $derived({ family: familyName(family), count, held })}
    <div class="row" role="group" aria-label={values.family} data-selling={family}>
      <button
        class="button quiet icon"
        data-choice
        aria-label={t(count ? 'arkadia.sale.none' : 'arkadia.sale.all', values)}
        onclick={() => sale.set(family, count ? 0 : held)}
      >
        <Token seal={family} />
      </button>
      <button
        class="button icon"
        aria-label={t('arkadia.sale.fewer', values)}
        aria-disabled={!count}
        data-fewer
        onclick={() => sale.set(family, count - 1)}
      >
        <Minus />
      </button>
      <span class="count"><b>{count}</b><small>{t('arkadia.sale.of', values)}</small></span>
      <button
        class="button icon"
        aria-label={t('arkadia.sale.more', values)}
        aria-disabled={count === held}
        onclick={() => sale.set(family, count + 1)}
      >
        <Plus />
      </button>
      <span class="soft price">× {play.view.prices[family]} =</span>
      <span class="sum"><Token coin /><b>{sale.lot(family)?.gold ?? 0}</b></span>
    </div>
  {/each}
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 var(--space-2);
    display: grid;
    gap: var(--space-1);
    width: min(23rem, 100% - 1rem);
    max-height: calc(100% - 1rem);
    margin: auto;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    pointer-events: auto;
    box-shadow: var(--shadow-lg);
  }

  header,
  h2,
  .sum {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: end;
    white-space: nowrap;
  }

  header {
    justify-content: space-between;
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: var(--text-md);
  }

  .row {
    display: grid;
    grid-template-columns: auto auto 3rem auto 1fr 3.2rem;
    gap: 2px;
    align-items: center;
  }

  .quiet {
    --token: 2.2rem;
  }

  b {
    font-size: var(--text-lg);
    line-height: 1;
  }

  .count {
    display: grid;
    line-height: 1.1;
    text-align: center;
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .price {
    text-align: right;
    white-space: nowrap;
  }
</style>
