<!-- The choices that are not made on the plan or the market: Bonus cards, and rooms' rewards. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Badge from '../art/Badge.svelte';
  import BonusCard from '../art/BonusCard.svelte';
  import RoomCard from '../art/RoomCard.svelte';
  import Stack from '../art/Stack.svelte';
  import type { LudwigPlay } from '../model/play';
  import type { Trial } from '../turn/trial.svelte';
  import { rewardText, signed, tileName, typeName } from '../words/names';

  const { play, trial }: { play: LudwigPlay; trial: Trial } = $props();
  const { view, choices } = $derived(play);

  const option = (text: string, act: () => void = () => play.choose(text)) => ({
    'data-choice': '',
    'aria-pressed': play.pending?.text === text,
    class: { beckon: play.suggested[0] === text },
    onclick: act,
  });
</script>

<section class="decision" aria-labelledby="lw-decision">
  <h2 id="lw-decision">{t(`ludwig.decision.${view.phase}`)}</h2>
  <div class="options {view.phase}" data-decision={view.phase}>
    {#if view.phase === 'look'}
      {#each view.stacks as stack (stack.size)}
        {const choice = $derived(
          choices.find((move) => move.kind === 'look' && move.size === stack.size),
        )}
        <Stack
          {stack}
          {...choice ? option(choice.text) : { onclick: () => play.refuse('empty_stack') }}
        />
      {/each}
    {/if}
    {#each choices as choice (choice.text)}
      {#if choice.kind === 'return' || choice.kind === 'keep'}
        <BonusCard held={{ ...choice, id: choice.card }} {...option(choice.text)} />
      {:else if choice.kind === 'pick'}
        <RoomCard room={choice.room} explainsOnTap {...option(choice.text)} />
      {:else if choice.kind === 'free'}
        <RoomCard
          room={choice.tile}
          down={choice.down}
          {...option(choice.text, () => trial.lift(choice.tile, choice.down))}
        />
      {:else if choice.kind === 'reward' || choice.kind === 'choose'}
        <button data-reward={choice.type} {...option(choice.text)}>
          <Badge type={choice.type} size={26} />
          <span>
            <b>{choice.kind === 'reward' ? tileName(choice.tile) : typeName(choice.type)}</b>
            {#if choice.kind === 'choose' && choice.lapses}
              {t('ludwig.decision.lapses')}
            {:else if choice.kind === 'choose' && choice.points}
              {t('ludwig.decision.points', { points: signed(choice.points) })}
            {:else}
              {rewardText(choice.type, play.components)}
            {/if}
          </span>
        </button>
      {/if}
    {/each}
    {#each play.obstacles as obstacle, index (index)}
      {#if obstacle.kind === 'free'}
        <RoomCard
          room={obstacle.tile}
          down={obstacle.down}
          refusal={play.why(obstacle.refusal)}
          onclick={() => play.refuse(obstacle.refusal)}
        />
      {/if}
    {/each}
  </div>
</section>

<style>
  .decision {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }

  h2 {
    padding: var(--space-2) var(--space-2) 2px;
    font-size: var(--text-md);
  }

  .options {
    display: grid;
    gap: 0.3rem;
    align-content: start;
    padding: var(--space-1) var(--space-2) var(--space-2);
    overflow: auto;
  }

  .look {
    --shape: 2.6rem;

    grid-auto-rows: 4.5rem;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
  }

  .pick,
  .corridor {
    /* Low enough for a third row to show that it is there. */
    grid-auto-rows: 5rem;
    grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
  }

  .corridor {
    grid-auto-rows: 8rem;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
  }

  .choose {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  }

  [data-reward] {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--tap);
    padding: 2px var(--space-1);
    border: 1px solid var(--gold);
    border-radius: 0.375rem;
    background: var(--lw-card);
    color: var(--lw-text);
    font-size: var(--text-xs);
    line-height: 1.15;
    text-align: left;
  }

  [data-reward][aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
  }

  @container dock (height > 22rem) {
    .options {
      gap: var(--space-2);
    }

    .return,
    .keep {
      --row: 7.5rem;
      --sign: 4.25rem;
      --words: 1.2;
    }

    .pick {
      grid-auto-rows: 8.5rem;
      grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
    }

    [data-reward] {
      font-size: var(--text-sm);
    }
  }
</style>
