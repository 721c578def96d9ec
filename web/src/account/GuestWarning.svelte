<!-- What signing in as someone else would leave behind. -->
<script lang="ts">
  import { session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';

  const { player } = $derived(session);
</script>

{#if player}
  <p class="soft">
    {player.name
      ? t('account.replaces', { name: player.name, safe: player.has_password })
      : t('account.guest_moves')}
  </p>
{/if}
