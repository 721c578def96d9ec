<!-- A place in the standings. The first three are on shields, once there are points. -->
<script lang="ts">
  import type { TournamentStanding } from '$/api/schema';

  const { standing }: { standing: TournamentStanding } = $props();
  const { rank, points } = $derived(standing);
</script>

<span class={{ high: points && rank <= 3, first: points && rank === 1 }}>{rank}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.45em;
    color: var(--ink-soft);
    font-weight: 700;
    line-height: 1;
  }

  .high {
    width: 1.4em;
    margin: 0 0.2em;
    border-radius: 0.15em 0.15em 50% 50% / 0.15em 0.15em 65% 65%;
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 0.08em var(--gold);
    color: var(--gold-ink);
  }

  .first {
    background: var(--accent);
    box-shadow: none;
    color: var(--on-accent);
  }
</style>
