<!-- Shows what has just happened, and keeps each player's latest turn marked with their arms. -->
<script lang="ts">
  import { ms } from '$/ui/motion';
  import { CHARGES } from '$/ui/Shield.svelte';
  import Worker from '../art/Worker.svelte';
  import { among, onSquare, outlinePath, same } from '../model/geometry';
  import type { ArkadiaPlay } from '../model/play';
  import type { Square } from '../schema';
  import Earnings from './Earnings.svelte';
  import { delayOf, lastRound, squaresOfEvent } from './marks';

  const { play, pixel }: { play: ArkadiaPlay; pixel: number } = $props();

  const standing = $derived(play.view.workers.map(({ at }) => at));
  const marked = $derived(
    lastRound(play).filter((event) => event.kind !== 'deploy' || among(standing, event.at)),
  );
  const spotlit = $derived(squaresOfEvent(play.spotlight));
  const arrival = (at: Square) =>
    delayOf(play, (event) => event.kind === 'deploy' && same(event.at, at));
</script>

{#each marked as event, index (index)}
  {const cells = $derived(squaresOfEvent(event))}
  <g
    data-recent
    transform="{onSquare(cells[0])} translate(-15 -15) scale({Math.max(0.8, 0.62 * pixel)})"
  >
    <path
      d="M-7-7.5H7V1Q7 6 0 8.5-7 6-7 1z"
      fill="var(--seat-{event.seat})"
      stroke="var(--parchment)"
      stroke-width="1.6"
    />
    <path d={CHARGES[event.seat]} transform="translate(0 -0.5) scale(0.72)" fill="var(--on-seat)" />
  </g>
{/each}
{#if ms(1)}
  {#each play.fresh as event (event)}
    {const delay = $derived(delayOf(play, (other) => other === event))}
    {#if event.kind === 'finish'}
      <g class="paid" style:animation-delay="{delay}ms">
        <Earnings finish={event} {pixel} columns={play.view.board.width} />
      </g>
    {:else if event.kind === 'lift'}
      {#each event.workers as { at, owner } (`${at}`)}
        <g class="arriving" style:animation-delay="{arrival(at)}ms">
          <g class="leaving" style:animation-delay="{delay + 300}ms">
            <g transform={onSquare(at)}><Worker {owner} /></g>
          </g>
        </g>
      {/each}
    {/if}
  {/each}
{/if}
{#if spotlit.length}
  <g data-spotlight fill="none" stroke-linejoin="round">
    <path d={outlinePath(spotlit)} stroke="var(--surface)" stroke-width="8" />
    <path d={outlinePath(spotlit)} stroke="var(--focus)" stroke-width="4" />
  </g>
{/if}

<style>
  .paid {
    opacity: 0;
    animation: paid 2.2s ease-out;
  }

  .arriving {
    animation: arriving 1ms backwards;
  }

  .leaving {
    opacity: 0;
    animation: leaving 0.5s ease-in backwards;
  }

  @keyframes paid {
    10%,
    80% {
      opacity: 1;
    }
  }

  @keyframes arriving {
    from {
      opacity: 0;
    }
  }

  @keyframes leaving {
    from {
      opacity: 1;
    }

    to {
      translate: 0 -36px;
    }
  }
</style>
