<!-- At a daily table's end: how the castle stands against par and the others, and its picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Image from '~icons/lucide/image';
  import Medal from '~icons/lucide/medal';
  import { Polled } from '$/api/polled.svelte';
  import type { Daily } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import CastlePicture from './CastlePicture.svelte';
  import Figures from './Figures.svelte';
  import { duration } from './words';

  /** `record` is the ways into the game's record, which wait for the end of the day. */
  const { id, day, record }: { id: string; day: string; record: Snippet } = $props();
  const REFRESH_MS = 5000;
  const polled = new Polled<Daily>(() => `/daily/days/${day}`, REFRESH_MS);
  const daily = $derived(polled.value);
  const own = $derived(daily?.you?.table === id ? daily.you : null);
  let sharing = $state(false);
</script>

{#if daily && own?.score != null}
  <Figures {daily} />
  {#if own.status === 'late'}<p class="soft">{t('daily.past.late')}</p>{/if}
  <button class="button primary" onclick={() => (sharing = true)}>
    <Image />{t('daily.picture')}
  </button>
  {#if sharing}
    <Dialog title={t('daily.picture')} onclose={() => (sharing = false)}>
      <CastlePicture
        {daily}
        table={id}
        name={session.player?.name}
        score={own.score}
        place={own.place}
        own
      />
    </Dialog>
  {/if}
{/if}
<a class="button" href={daily?.over ? `/daily/${day}` : '/daily'}>
  <Medal />{t('daily.leaderboard')}
</a>
{#if daily?.over}
  {@render record()}
{:else if daily}
  <p class="soft">{t('daily.record_opens', { time: duration(daily.next_in) })}</p>
{/if}
{#if polled.error}<p class="fault" role="alert">{polled.error}</p>{/if}

<style>
  p {
    flex-basis: 100%;
    text-align: center;
  }
</style>
