<script lang="ts">
  import Devices from '$/account/Devices.svelte';
  import Identity from '$/account/Identity.svelte';
  import SignIn from '$/account/SignIn.svelte';
  import YourData from '$/account/YourData.svelte';
  import { reloadSession, session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';
  import { claimHeldSeats } from '$/lobby/summaries';
  import ClubLayout from '$/site/ClubLayout.svelte';

  const { player } = $derived(session);
  reloadSession().catch(() => {}); // another device may have changed or ended it
  $effect(claimHeldSeats);
</script>

<ClubLayout title={t('nav.account')}>
  <header>
    <div>
      <h1><bdi>{player ? (player.name ?? t('player.guest')) : t('nav.account')}</bdi></h1>
      <p>
        {t(
          `account.about.${!player ? 'visitor' : !player.name ? 'guest' : player.has_password ? 'safe' : 'named'}`,
        )}
      </p>
    </div>
    {#if player}<a class="button" href="/players/{player.id}">{t('account.profile')}</a>{/if}
  </header>
  <div class="columns">
    <div>
      <Identity />
      {#if player?.name}<YourData {player} />{/if}
    </div>
    <div>
      {#if !player?.name}<SignIn />{/if}
      {#if player}{#key player.id}<Devices {player} />{/key}{/if}
      {#if player && !player.name}<YourData {player} />{/if}
    </div>
  </div>
</ClubLayout>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }

  header div {
    display: grid;
    flex: 1 1 16rem;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }

  header p {
    color: var(--ink-soft);
  }

  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .columns > div {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
