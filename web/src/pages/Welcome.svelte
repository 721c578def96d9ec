<!-- Where a link leads that adds a device, recovers a player or invites a new one. -->
<script lang="ts">
  import GuestWarning from '$/account/GuestWarning.svelte';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { LinkPreview } from '$/api/schema';
  import { unansweredBody } from '$/api/idempotency';
  import { ensurePlayer, sessionChanged } from '$/api/session.svelte';
  import { deviceLabel } from '$/browser/device';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import crest from '$/ui/crest.svg';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';

  const code = location.hash.slice(1);
  const requests = new RequestQueue();
  // A link that was used by a request whose answer was lost can still be finished by that request.
  const wasSent = unansweredBody<{ code: string }>('/links/use')?.code === code;
  const checking = api<LinkPreview>('/links/check', { code }).catch((error) => {
    if (!wasSent) throw error;
    return { kind: 'device', name: null } as const;
  });

  function accept({ kind }: LinkPreview) {
    void requests.run(async () => {
      if (kind === 'invitation') {
        await ensurePlayer(code);
      } else {
        await api('/links/use', { code, device: deviceLabel() });
        await sessionChanged();
      }
      go(kind === 'device' ? '/' : '/account', { replace: true });
    });
  }
</script>

<PageLoader promise={checking}>
  {#snippet children(link)}
    {const title = $derived(t(`welcome.${link.kind}`, { name: link.name ?? t('player.guest') }))}
    <SiteLayout {title}>
      <section class="panel">
        <img src={crest} alt="" width="56" height="56" />
        <h1>{title}</h1>
        <p>{t(`welcome.${link.kind}.text`)}</p>
        {#if link.kind !== 'invitation'}<GuestWarning />{/if}
        <ErrorMessage {requests} />
        <button class="button primary" onclick={() => accept(link)}>
          {t(link.kind === 'invitation' ? 'welcome.join' : 'account.sign_in')}
        </button>
      </section>
    </SiteLayout>
  {/snippet}
</PageLoader>

<style>
  section {
    display: grid;
    gap: var(--space-4);
    max-width: 28rem;
    margin: var(--space-5) auto;
    padding: var(--space-5);
    overflow-wrap: anywhere;
    text-align: center;
  }

  img {
    justify-self: center;
  }
</style>
