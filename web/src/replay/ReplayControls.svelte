<script lang="ts">
  import Earlier from '~icons/lucide/chevron-left';
  import Later from '~icons/lucide/chevron-right';
  import Pause from '~icons/lucide/pause';
  import Run from '~icons/lucide/play';
  import { t } from '$/i18n/index.svelte';
  import type { Replay } from './replay.svelte';

  const TURN_MS = 1300;
  const { replay }: { replay: Replay } = $props();
  const last = $derived(replay.stops.length - 1);
  const round = $derived(replay.roundAt(replay.stops[replay.stop]));
  const where = $derived(t('replay.round_of', { round, rounds: replay.lastRound }));
  let running = $state(false);

  $effect(() => {
    if (!running) return;
    const next = replay.stop + 1;
    if (next > last) return void (running = false);
    const timer = setTimeout(() => replay.show(next), TURN_MS);
    return () => clearTimeout(timer);
  });

  function toggle() {
    running = !running;
    if (running) void replay.show(replay.stop === last ? 0 : replay.stop + 1);
  }
</script>

<section aria-label={t('replay.title')}>
  <div>
    <button
      class="button icon"
      aria-label={t('replay.earlier')}
      onclick={() => replay.show(replay.stop - 1)}
    >
      <Earlier />
    </button>
    <button
      class="button icon primary"
      aria-label={t(running ? 'replay.pause' : 'replay.run')}
      onclick={toggle}
    >
      {#if running}<Pause />{:else}<Run />{/if}
    </button>
    <button
      class="button icon"
      aria-label={t('replay.later')}
      onclick={() => replay.show(replay.stop + 1)}
    >
      <Later />
    </button>
    <select
      aria-label={t('replay.eyes')}
      bind:value={() => replay.seat, (seat) => replay.show(replay.stop, seat)}
    >
      {#each replay.players as { name }, seat (seat)}
        <option value={seat}>{t('replay.as', { name })}</option>
      {/each}
      <option value={null}>{t('replay.as_spectator')}</option>
    </select>
  </div>
  <label>
    <input
      type="range"
      aria-label={t('replay.turn')}
      aria-valuetext="{where}, {replay.stop}/{last}"
      max={last}
      bind:value={() => replay.stop, (stop) => replay.show(stop)}
    />
    <span>{where}</span>
  </label>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  div,
  label {
    display: flex;
    flex: 1 1 20rem;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    font-variant-numeric: tabular-nums;
  }

  label {
    flex-grow: 5;
  }

  /* Of one width, or the slider would change its length under a finger. */
  span {
    flex: none;
    width: 8em;
    font-size: var(--text-sm);
    text-align: end;
  }

  input {
    flex: 1;
    height: 1.75rem;
  }
</style>
