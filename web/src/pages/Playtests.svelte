<!-- A playtest's link, its results, and the way to make one where the Lab page is closed. -->
<script lang="ts">
  import { api } from '$/api/client';
  import type { Playtest } from '$/api/schema';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import Invitation from '$/playtest/Invitation.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';

  const { parts }: { parts: string[] } = $props();
  const [id, view] = $derived(parts);
</script>

{#if id && view !== 'results'}
  <PageLoader promise={Promise.all([loadServerInfo(), api<Playtest>(`/playtests/${id}`)])}>
    {#snippet children([server, playtest])}
      <SiteLayout title={t('playtest.title', { name: playtest.name })}>
        <Invitation {playtest} {server} />
      </SiteLayout>
    {/snippet}
  </PageLoader>
{:else}
  <PageLoader promise={Promise.all([loadServerInfo(), import('$/lab/people/DesignerPage.svelte')])}>
    {#snippet children([server, { default: DesignerPage }])}
      <SiteLayout title={t('people.page')}><DesignerPage {server} {id} /></SiteLayout>
    {/snippet}
  </PageLoader>
{/if}
