<!-- How far the castle has come and when the game ends, with the details a press away. -->
<script lang="ts">
  import Info from '~icons/lucide/info';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import Token from '../art/Token.svelte';
  import { FAMILIES, type ArkadiaPlay } from '../model/play';
  import { familyName, rulesKey } from '../words/names';
  import Floors from './Floors.svelte';

  const { play, compact }: { play: ArkadiaPlay; compact: boolean } = $props();
  const { castle, turns_left, ending, phase } = $derived(play.view);
  const count = $derived(castle.floor_size - castle.floor_left);
  const last = $derived(turns_left !== null && phase !== 'over');

  let open = $state(false);
</script>

<button class={{ compact, last }} aria-haspopup="dialog" data-castle onclick={() => (open = true)}>
  <span class="heading">
    <strong>{last ? t('arkadia.last_round') : t('arkadia.floor', { floor: castle.floor })}</strong>
    <span class="count">
      {last
        ? t('arkadia.turns_left', { count: turns_left })
        : t('arkadia.floor.filled', { count, size: castle.floor_size })}
      <Info />
    </span>
  </span>
  {#if !compact}
    <Floors {castle} />
    {#if !play.outcome}<small>{t(`arkadia.goal.${ending}`)}</small>{/if}
  {/if}
</button>

{#if open}
  <Dialog title={t('arkadia.castle')} onclose={() => (open = false)}>
    <div class="details">
      <div><Floors {castle} /></div>
      <p>{t('arkadia.castle.text', play.components.seals)} {t(`arkadia.goal.${ending}`)}</p>
      <table>
        <caption>{t('arkadia.pools')}</caption>
        <thead>
          <tr>
            <td></td>
            {#each FAMILIES as family (family)}
              <th scope="col"><Token piece={family} /><br />{familyName(family)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each castle.pools as pool, floor (floor)}
            <tr>
              <th scope="row">{t('arkadia.floor', { floor: floor + 1 })}</th>
              {#each FAMILIES as family (family)}<td>{pool[family]}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="soft">{t(rulesKey(play))} {t('arkadia.reconstructed')}</p>
    </div>
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 2px;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
  }

  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 0 var(--space-1);
    white-space: nowrap;
  }

  strong {
    font: var(--text-md) / 1.25 var(--font-display);
  }

  .last strong {
    color: var(--bad);
  }

  .count,
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .count {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .compact {
    grid-template-rows: none;
    place-content: center;
    border: 1px solid var(--line);
    background: var(--surface);
  }

  .compact.last {
    border-color: var(--bad);
  }

  .compact .heading {
    flex-direction: column;
    align-items: center;
    padding: 0;
  }

  .compact strong {
    font-size: var(--text-sm);
  }

  .details {
    display: grid;
    gap: var(--space-3);
  }

  table {
    font-size: var(--text-sm);
    text-align: center;
    --token: 1.6rem;
  }

  caption {
    font-weight: 600;
    text-align: left;
  }

  th {
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
