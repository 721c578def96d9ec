<!-- A designer's playtest links for one game: making one, and what came of each. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Polled } from '$/api/polled.svelte';
  import type { Game, Games, OwnPlaytest, OwnPlaytests } from '$/api/schema';
  import { day, t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import { ownerToken } from '../draft/requests';
  import NewLink from './NewLink.svelte';
  import Results from './Results.svelte';

  interface Props {
    server: Games;
    game: Game;
    name: string;
    /** Null while the variant cannot be played. */
    setup: object | null;
    /** Fields that choose the variant. */
    children?: Snippet;
  }

  const { server, game, name, setup, children }: Props = $props();
  const REFRESH_MS = 30_000;
  const path = untrack(() => `/playtests?game=${game.id}`);
  const own = new Polled<OwnPlaytests>(() => path, REFRESH_MS, ownerToken());
  const links = $derived(own.value?.playtests ?? []);
  let chosen = $state<string>();
  let making = $state(false);
  const shownId = $derived((links.find(({ id }) => id === chosen) ?? links.at(0))?.id);

  function made(link: OwnPlaytest) {
    own.set({ playtests: [link, ...links.filter(({ id }) => id !== link.id)] });
    [chosen, making] = [link.id, false];
  }

  const deleted = () => own.set({ playtests: links.filter(({ id }) => id !== shownId) });
</script>

<div class="links" aria-busy={!own.value && !own.error}>
  {#if links.length}
    <div class="choice">
      <label class="field">
        <span>{t('people.links')}</span>
        <select bind:value={() => shownId, (id) => (chosen = id)}>
          {#each links as link, index (link.id)}
            <option value={link.id}>
              {links.length - index}. {link.name} · {day(link.created_at)}
            </option>
          {/each}
        </select>
      </label>
      <button class="button" aria-expanded={making} onclick={() => (making = !making)}>
        {t('people.new')}
      </button>
    </div>
  {/if}
  {#if !own.value}
    {#if own.error}<p class="fault" role="alert">{own.error}</p>{/if}
  {:else if making || !links.length}
    <div class="making">
      <NewLink {server} {game} {name} {setup} {children} onmade={made} />
      <Card title={t('people.invitation')}>
        {#each ['link', 'frozen', 'results'] as part (part)}
          <p>{t(`people.invitation.${part}`)}</p>
        {/each}
      </Card>
    </div>
  {/if}
  {#if shownId}
    {#key shownId}<Results {server} id={shownId} token={ownerToken()} ondelete={deleted} />{/key}
  {/if}
</div>

<style>
  .links,
  .making {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  .choice {
    display: flex;
    gap: var(--space-2);
    align-items: end;
  }

  .choice label {
    flex: 0 1 26rem;
  }

  @media (width >= 48rem) {
    .making {
      grid-template-columns: 24rem minmax(0, 1fr);
    }
  }
</style>
