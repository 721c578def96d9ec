<!-- Who is playing, the link for their phones, and what all the castles share. -->
<script lang="ts">
  import Onward from '~icons/lucide/chevron-right';
  import { explain } from '$/api/client';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { go } from '$/browser/router.svelte';
  import { day, t } from '$/i18n/index.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';
  import Shield from '$/ui/Shield.svelte';
  import EmptyStacks from './EmptyStacks.svelte';
  import FavorsInPlay from './FavorsInPlay.svelte';
  import PlayerCount from './PlayerCount.svelte';
  import { SHARED, type Sheet } from './sheet.svelte';
  import Slip from './Slip.svelte';

  const { sheet, onchoose }: { sheet: Sheet; onchoose: (seat: number) => void } = $props();
  const { seats, favors_dealt } = $derived(sheet.score);
  const server = loadServerInfo().catch(() => null);
  let deleting = $state(false);
  let error = $state<string | null>(null);

  function progress(seat: number): string {
    if (!seats[seat].missing.length) return t('ludwig.sheet.done');
    return t(Object.keys(sheet.seat(seat)).length ? 'ludwig.sheet.begun' : 'ludwig.sheet.free');
  }

  const remove = () =>
    sheet.delete().then(
      () => go('/scorer/game', { replace: true }),
      (cause) => (error = explain(cause)),
    );
</script>

<Slip title={t('ludwig.sheet.castles')} hint={t('ludwig.sheet.castles_hint')}>
  <div class="people">
    <ul class="seats">
      {#each seats.keys() as seat (seat)}
        <li>
          <button class="button" data-seat={seat} onclick={() => onchoose(seat)}>
            <Shield {seat} size={26} /><bdi>{sheet.name(seat)}</bdi>
            <span class="soft">{progress(seat)}</span><Onward />
          </button>
        </li>
      {/each}
    </ul>
    {#await server then info}
      <ShareLink
        url="{info?.share_url ?? location.origin}/scorer/game/{sheet.id}"
        label={t('ludwig.sheet.link')}
      />
    {/await}
  </div>
</Slip>
{#if favors_dealt}<FavorsInPlay {sheet} />{/if}
<EmptyStacks {sheet} />
<Slip
  title={t('ludwig.sheet.this_sheet')}
  hint={t('ludwig.sheet.kept_until', { day: day(sheet.answer!.expires_at) })}
>
  <PlayerCount
    value={sheet.shared.players ?? seats.length}
    onchange={(count) => sheet.set(SHARED, 'players', count)}
  />
  {#if deleting}
    <Confirm
      label={t('ludwig.sheet.delete')}
      warning={t('ludwig.sheet.delete_warning')}
      yes={t('ludwig.sheet.delete_now')}
      onno={() => (deleting = false)}
      onyes={remove}
    >
      {#if error}<p class="fault" role="alert">{error}</p>{/if}
    </Confirm>
  {:else}
    <button class="button quiet" onclick={() => (deleting = true)}>
      {t('ludwig.sheet.delete')}
    </button>
  {/if}
</Slip>

<style>
  .people {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .seats .button {
    width: 100%;
    padding: 0 var(--space-2);
    white-space: nowrap;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    line-height: 1.5;
    text-align: left;
    text-overflow: ellipsis;
  }

  .soft {
    font-weight: 400;
  }
</style>
