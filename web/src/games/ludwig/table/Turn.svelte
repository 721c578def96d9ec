<!-- The prompt's words and buttons for each decision. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Prompt from '$/table/Prompt.svelte';
  import Coin from '../art/Coin.svelte';
  import { isReading, type LudwigPlay } from '../model/play';
  import { takesEnter } from '../turn/keys';
  import type { Pricing } from '../turn/pricing.svelte';
  import type { Trial } from '../turn/trial.svelte';
  import { confirmText } from '../words/confirm';
  import { endWarning, signed, tileName } from '../words/names';

  const { play, trial, pricing }: { play: LudwigPlay; trial: Trial; pricing: Pricing } = $props();
  const { view } = $derived(play);
  const { piece, offer, ghost, buildable } = $derived(trial);
  const plain = $derived(
    play.choices.find(({ kind }) => ['bank', 'decline', 'done'].includes(kind)),
  );

  const text = $derived.by(() => {
    if (view.phase === 'over') return '';
    if (piece && trial.refusal) return play.why(trial.refusal);
    if (piece && !buildable) {
      const name = tileName(piece.tile, piece.down);
      return t(play.myTurn ? 'ludwig.prompt.trying_first' : 'ludwig.prompt.trying', { name });
    }
    if (piece) return t('ludwig.prompt.place');
    if (!play.myTurn) {
      const doing = t(`ludwig.waiting.${view.phase}`);
      return play.seat === null || play.source.locked || isReading(play)
        ? doing
        : t('ludwig.prompt.meanwhile', { doing });
    }
    if (isReading(play)) return t('lesson.read_first');
    if (pricing.lifted) return t('ludwig.prompt.swap', { name: tileName(pricing.lifted) });
    if (view.phase === 'pick' && view.last_round) return t('ludwig.prompt.pick_last');
    if (view.phase === 'turn' && play.events.at(-1)?.kind === 'extra_turn')
      return t('ludwig.prompt.extra');
    const warning = view.phase === 'turn' && endWarning(view);
    if (warning) return t('ludwig.prompt.ending', { warning: warning.full });
    return t(`ludwig.prompt.${view.phase}`);
  });

  const onback = $derived.by(() => {
    if (piece && !trial.paid) return () => trial.drop();
    return pricing.touched ? () => pricing.back() : null;
  });

  /** The swaps stay, for Back from a hint to return to. */
  function ondrop() {
    trial.drop();
    pricing.putDown();
  }

  function tryLifted() {
    trial.lift(pricing.lifted!);
    pricing.putDown();
  }
</script>

<Prompt
  {play}
  {text}
  confirmText={play.needsConfirming ? confirmText(play) : null}
  {onback}
  {ondrop}
>
  {#if piece}
    {#if buildable && ghost}
      <button
        class={['button primary stacked', { beckon: trial.wanted === ghost.at }]}
        data-build
        data-choice
        onclick={() => trial.build()}
        {@attach takesEnter}
      >
        {#if offer?.kind !== 'buy'}
          {t('ludwig.button.build')}
        {:else if offer.cost < 0}
          {t('ludwig.button.buy_gain', { money: -offer.cost })}
        {:else}
          {t('ludwig.button.buy', { price: offer.cost })}
        {/if}
        <small>{t('ludwig.decision.points', { points: signed(ghost.at.points) })}</small>
      </button>
    {/if}
  {:else if pricing.lifted}
    <button class="button" data-try onclick={tryLifted}>
      {t('ludwig.button.try')}
    </button>
  {:else if pricing.active}
    <button
      class={['button primary', { beckon: play.suggested.length > 0 && !pricing.wanted }]}
      data-prices
      data-choice
      onclick={() => play.choose(pricing.moves, { confirmed: true })}
    >
      {t('ludwig.button.prices')}
    </button>
  {:else if plain}
    <button
      class={['button', { beckon: play.suggested[0] === plain.text }]}
      data-plain={plain.kind}
      data-choice
      onclick={() => play.choose(plain.text, { confirmed: true })}
    >
      {#if plain.kind === 'bank'}
        <Coin />{t('ludwig.button.bank', { money: plain.money })}
      {:else}
        {t(`ludwig.button.${plain.kind}`)}
      {/if}
    </button>
  {/if}
</Prompt>

<style>
  .button.stacked.stacked {
    flex-direction: column;
    gap: 0;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 500;
  }
</style>
