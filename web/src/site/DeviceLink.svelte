<!-- A link that signs one more device in, shown until it is used or runs out. -->
<script lang="ts">
  import Phone from '~icons/lucide/smartphone';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { DeviceLink } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';

  const { label }: { label: string } = $props();
  const requests = new RequestQueue();
  let link = $state.raw<DeviceLink | null>(null);

  const make = () => requests.run(async () => (link = await api('/me/devices/link', {})));

  $effect(() => {
    if (!link) return;
    const expiry = setTimeout(() => (link = null), link.seconds * 1000);
    return () => clearTimeout(expiry);
  });
</script>

<button class="button" onclick={make}><Phone />{link ? t('share.new_link') : label}</button>
<ErrorMessage {requests} />
{#if link}
  {#key link}
    <ShareLink
      url={link.url}
      label={t('share.device_link', { minutes: Math.ceil(link.seconds / 60) })}
    />
  {/key}
{/if}
