<script lang="ts">
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import { firstAnswer } from '$/tournaments/following.svelte';
  import OrganiseForm from '$/tournaments/OrganiseForm.svelte';
  import Projector from '$/tournaments/Projector.svelte';
  import TournamentList from '$/tournaments/TournamentList.svelte';
  import TournamentPage from '$/tournaments/TournamentPage.svelte';

  const { parts }: { parts: string[] } = $props();
  const [id, view] = $derived(parts);
</script>

{#if !id}
  <ClubLayout title={t('nav.tournaments')}><TournamentList /></ClubLayout>
{:else if id === 'new'}
  <PageLoader promise={loadServerInfo()}>
    {#snippet children(server)}
      <ClubLayout title={t('organise.title')}><OrganiseForm {server} /></ClubLayout>
    {/snippet}
  </PageLoader>
{:else}
  <PageLoader promise={firstAnswer(id)}>
    {#snippet children(first)}
      {#if view === 'projector'}<Projector {first} />{:else}<TournamentPage {first} />{/if}
    {/snippet}
  </PageLoader>
{/if}
