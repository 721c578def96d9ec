<script lang="ts">
  import Screen from '~icons/lucide/monitor-smartphone';
  import { api } from '$/api/client';
  import { Polled } from '$/api/polled.svelte';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Device, Devices, Me } from '$/api/schema';
  import { signedOut } from '$/api/session.svelte';
  import { day, t } from '$/i18n/index.svelte';
  import DeviceLink from '$/site/DeviceLink.svelte';
  import Card from '$/ui/Card.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';

  const { player }: { player: Me } = $props();
  const REFRESH_MS = 4000;
  const listed = new Polled<Devices>(() => '/me/devices', REFRESH_MS);
  const devices = $derived(listed.value?.devices ?? []);
  const count = $derived(devices.length);
  const requests = new RequestQueue();
  let leaving = $state.raw<Device | null>(null);

  const labelOf = (device: Device) => device.label || t('account.device.unknown');

  function signOut({ id, current }: Device) {
    void requests.run(async () => {
      const left = await api<Devices>(`/me/devices/${id}/sign-out`, {});
      leaving = null;
      if (current) await signedOut();
      else listed.set(left);
    }, id);
  }
</script>

<Card title={t('account.devices')}>
  <ul class="devices">
    {#each devices as device (device.id)}
      <li>
        <Screen />
        <span>
          <strong><bdi>{labelOf(device)}</bdi></strong>
          <span class="soft">
            {device.current
              ? t('account.device.this')
              : t('account.device.seen', { day: day(device.seen_at) })}
          </span>
        </span>
        <button class="button small" onclick={() => (leaving = device)}>
          {t('account.sign_out')}
        </button>
      </li>
    {/each}
  </ul>
  {#if listed.error}<p class="fault" role="alert">{listed.error}</p>{/if}
  {#if leaving}
    {const device = $derived(leaving)}
    <Confirm
      label={t('account.sign_out')}
      warning={count === 1 && !player.has_password
        ? t('account.sign_out.last')
        : t('account.sign_out.warning', { device: labelOf(device) })}
      yes={t('account.sign_out.yes')}
      onno={() => (leaving = null)}
      onyes={() => signOut(device)}
    >
      <ErrorMessage {requests} />
    </Confirm>
  {/if}
  <!-- A link is spent once the list changes, so it goes. -->
  {#key count}<DeviceLink label={t('account.add_device')} />{/key}
</Card>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > span {
    display: grid;
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  li > :global(svg) {
    flex: none;
    color: var(--ink-soft);
    font-size: var(--text-lg);
  }
</style>
