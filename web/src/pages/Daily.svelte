<!-- Today's castle, or with a day in the path an earlier one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Polled } from '$/api/polled.svelte';
  import type { Daily } from '$/api/schema';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { session } from '$/api/session.svelte';
  import DayCard from '$/daily/DayCard.svelte';
  import EarlierDays from '$/daily/EarlierDays.svelte';
  import Leaderboard from '$/daily/Leaderboard.svelte';
  import { t } from '$/i18n/index.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import ErrorPage from '$/site/ErrorPage.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const { parts }: { parts: string[] } = $props();
  const REFRESH_MS = 4000;
  const asked = untrack(() => parts[0]);
  const isDay = !asked || /^\d{4}-\d\d-\d\d$/.test(asked);
  const turnedAway = location.hash === '#secret';
  const polled = isDay
    ? new Polled<Daily>(() => (asked ? `/daily/days/${asked}` : '/daily'), REFRESH_MS)
    : null;
  const daily = $derived(polled?.value);

  // The answer depends on who asks, and on whether they have a name.
  const who = $derived(`${session.player?.id} ${session.player?.name}`);
  let known = untrack(() => who);
  $effect(() => {
    if (who !== known) untrack(() => void polled?.refresh());
    known = who;
  });
</script>

{#if !polled || (polled.error && !daily)}
  <ErrorPage text={polled?.error ?? t('error.no_such_day')} />
{:else}
  <PageLoader promise={loadServerInfo()}>
    <ClubLayout title={t('nav.daily')}>
      {#if polled.error}<p class="fault" role="alert">{polled.error}</p>{/if}
      {#if daily}
        {#if turnedAway && (daily.you?.status ?? 'playing') === 'playing'}
          <p class="notice" role="status">{t('error.daily_secret')}</p>
        {/if}
        {#key daily.day}
          <div class="columns">
            <DayCard {daily} />
            <div class="lists">
              <Leaderboard {daily} />
              {#key who}<EarlierDays current={daily.day} />{/key}
            </div>
          </div>
        {/key}
      {/if}
    </ClubLayout>
  </PageLoader>
{/if}

<style>
  .columns,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    align-items: start;
  }

  @media (width >= 50rem) {
    .columns {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }

  .notice {
    padding: var(--space-3);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--gold-wash);
    text-align: center;
  }
</style>
