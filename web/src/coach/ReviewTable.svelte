<!-- A replay with its review: beside the table where there is room, and else in a sheet. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Chart from '~icons/lucide/chart-line';
  import Next from '~icons/lucide/skip-forward';
  import { t } from '$/i18n/index.svelte';
  import type { Replay } from '$/replay/replay.svelte';
  import ReplayControls from '$/replay/ReplayControls.svelte';
  import BarButton from '$/table/BarButton.svelte';
  import { isWide } from '$/table/layout';
  import type { Action } from '$/table/play.svelte';
  import TableLayout from '$/table/TableLayout.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import PuzzleStrip from './PuzzleStrip.svelte';
  import { Review } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';

  const { replay, table, bots }: { replay: Replay; table: string; bots: string[] } = $props();
  const review = untrack(() => new Review(replay, table));
  const { play, module, seats } = review.replay;
  let sheet = $state(!review.puzzle);

  onMount(() => {
    const rival = seats.find(({ kind }) => kind === 'bot')?.bot;
    if (rival && bots.includes(rival)) review.bot = rival;
    void review.findings.resume();
    return () => review.findings.stop();
  });

  function actions(): Action[] {
    const { puzzle, mistakes } = review;
    const playOn = {
      label: t('review.play_on'),
      prompt: t('review.play_on_as', { name: play.name(review.practiceSeat) }),
      primary: true,
      run: () => review.practise(),
    };
    if (!puzzle) return play.outcome ? [] : [playOn];
    if (!puzzle.shown) return [];
    if (!puzzle.answered) {
      const run = () => puzzle.show(null);
      return [{ label: t('puzzle.again'), prompt: t('puzzle.go_on'), primary: true, run }];
    }
    const next = mistakes[mistakes.findIndex(({ move }) => move === puzzle.mistake.move) + 1];
    if (!next) return [playOn];
    return [{ label: t('puzzle.next'), icon: Next, run: () => review.open(next) }, playOn];
  }

  $effect(() => {
    review.replay.actions = actions();
  });

  $effect(() => review.keepPlace());
</script>

<svelte:head><title>{t('review.title')} · Crenel</title></svelte:head>

<div style:--side-height="min(46rem, 84%)">
  <TableLayout {play} {module}>
    {#snippet tools()}
      {#if !isWide.current}
        <BarButton label={t('review.title')} run={() => (sheet = true)}><Chart /></BarButton>
      {/if}
    {/snippet}
    {#snippet banner()}
      {#if review.puzzle}
        <PuzzleStrip {replay} puzzle={review.puzzle} onclose={() => review.seek(replay.stop)} />
      {:else}
        <ReplayControls {replay} />
      {/if}
    {/snippet}
    {#snippet side()}<ReviewPanel {review} {bots} />{/snippet}
  </TableLayout>
</div>

{#if sheet && !isWide.current}
  <Dialog title={t('review.title')} onclose={() => (sheet = false)}>
    <div data-game={replay.game}>
      <ReviewPanel {review} {bots} onopen={() => (sheet = false)} />
    </div>
  </Dialog>
{/if}
