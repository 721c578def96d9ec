<!-- The prompt's words and buttons for each decision. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Prompt from '$/table/Prompt.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import Coin from './art/Coin.svelte';
  import type { Pricing } from './market/pricing.svelte';
  import type { Trial } from './trial.svelte';
  import type { LudwigPlay } from './types';
  import { bonusCard, isType, signed, tileName, typeName } from './words';

  const { play, trial, pricing }: { play: LudwigPlay; trial: Trial; pricing: Pricing } = $props();
  const { view } = $derived(play);
  const { piece, offer, ghost } = $derived(trial);
  const buildable = $derived(Boolean(offer) || trial.paid);
  const plain = $derived(
    play.choices.find(({ kind }) => ['bank', 'decline', 'done'].includes(kind)),
  );

  const text = $derived.by(() => {
    if (view.phase === 'over') return '';
    if (piece && trial.refusal) return play.why(trial.refusal);
    if (piece && !buildable)
      return t('ludwig.prompt.trying', { name: tileName(piece.tile, piece.down) });
    if (piece) return t('ludwig.prompt.place');
    if (!play.myTurn) {
      const doing = t(`ludwig.waiting.${view.phase}`);
      return play.seat === null || play.source.locked
        ? doing
        : t('ludwig.prompt.meanwhile', { doing });
    }
    if (pricing.lifted) return t('ludwig.prompt.swap', { name: tileName(pricing.lifted) });
    if (view.phase === 'pick' && view.last_round) return t('ludwig.prompt.pick_last');
    if (view.phase === 'turn' && play.events.at(-1)?.kind === 'extra_turn')
      return t('ludwig.prompt.extra');
    return t(`ludwig.prompt.${view.phase}`);
  });

  const confirmText = $derived.by(() => {
    const [, kind, what] = /^(\w+) (.+)$/.exec(play.draft.at(-1) ?? '') ?? [];
    if (kind === 'return' || kind === 'keep') {
      return t(`ludwig.confirm.${kind}`, { what: bonusCard(what, play.components).title });
    }
    if (kind === 'choose' && isType(what))
      return t('ludwig.confirm.choose', { what: typeName(what) });
    if (kind === 'reward' || kind === 'pick')
      return t(`ludwig.confirm.${kind}`, { what: tileName(what) });
    return kind === 'look' ? t('ludwig.confirm.look', { what }) : null;
  });

  const onback = $derived.by(() => {
    if (piece && !trial.paid) return () => trial.drop();
    return pricing.touched ? () => pricing.back() : null;
  });
</script>

<Prompt {play} {text} {confirmText} {onback}>
  {#if piece}
    {#if buildable && ghost}
      <button
        class={['button primary stacked', { beckon: trial.wanted === ghost.at }]}
        data-build
        data-choice
        onclick={() => trial.build()}
        {@attach focusForKeyboard}
      >
        {offer?.kind === 'buy'
          ? t('ludwig.button.buy', { price: offer.price })
          : t('ludwig.button.build')}
        <small>{t('ludwig.decision.points', { points: signed(ghost.at.points) })}</small>
      </button>
    {/if}
  {:else if pricing.lifted}
    <button class="button" onclick={() => trial.lift(pricing.lifted!)}>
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
