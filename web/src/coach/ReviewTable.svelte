<!-- A replay with its review: beside the table where there is room, and else in a sheet. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Chart from '~icons/lucide/chart-line';
  import { t } from '$/i18n/index.svelte';
  import type { Replay } from '$/replay/replay.svelte';
  import ReplayControls from '$/replay/ReplayControls.svelte';
  import BarButton from '$/table/BarButton.svelte';
  import { isWide } from '$/table/layout';
  import TableLayout from '$/table/TableLayout.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import Alternatives from './Alternatives.svelte';
  import { Review } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';

  const { replay, bots }: { replay: Replay; bots: string[] } = $props();
  const review = new Review(untrack(() => replay));
  const { play, module, seats } = review.replay;
  let sheet = $state(true);

  onMount(() => {
    const rival = seats.find(({ kind }) => kind === 'bot')?.bot;
    if (rival && bots.includes(rival)) review.bot = rival;
    review.begin(review.replay.seat ?? 0);
    return () => review.stop();
  });

  $effect(() => {
    const playOn = { label: t('review.play_on'), primary: true, run: () => review.practise() };
    review.replay.actions = review.opened || !play.outcome ? [playOn] : [];
  });
</script>

<svelte:head><title>{t('review.title')} · Crenel</title></svelte:head>

<div style:--side-height="min(34rem, 75%)">
  <TableLayout {play} {module}>
    {#snippet tools()}
      {#if !isWide.current}
        <BarButton label={t('review.title')} run={() => (sheet = true)}><Chart /></BarButton>
      {/if}
    {/snippet}
    {#snippet banner()}
      {const mistake = $derived(review.opened)}
      {#if mistake}
        <Alternatives
          title={t('review.turn', { turn: mistake.stop + 1 })}
          {play}
          turns={[
            { ...mistake.played, label: t('review.played') },
            { ...mistake.better, label: t('review.better') },
          ]}
          shown={Number(review.showsBetter)}
          onshow={(index) => review.open(mistake, index === 1)}
          onclose={() => review.seek(mistake.stop)}
        />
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
