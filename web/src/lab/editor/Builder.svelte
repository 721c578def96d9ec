<!-- Builds one card from the game's menus, beside its picture, and takes it to a table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Play from '~icons/lucide/play';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { t } from '$/i18n/index.svelte';
  import type { LabBuilder } from '$/table/game-module';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';
  import ArtField from './ArtField.svelte';
  import Cell from './Cell.svelte';
  import { columnsOf, takesArt } from './columns';
  import Examples from './Examples.svelte';
  import { tryOut } from './tryout';

  interface Props {
    draft: Draft;
    builder: LabBuilder;
    row: Data;
    /** Whether it has just been added. */
    fresh: boolean;
    onclose: () => void;
  }

  const { draft, builder, row, fresh, onclose }: Props = $props();
  const requests = new RequestQueue();
  const columns = $derived(columnsOf(draft, row));
  let players = $state(untrack(() => draft.game.players[0]));

  // A refusal was of the card as it stood.
  $effect(() => {
    void [draft.setup, players];
    requests.error = null;
  });
</script>

<Dialog title={t('lab.build.title')} wide {onclose}>
  <builder.Menus {row} options={draft.work.options}>
    {#snippet layout(picture, menus, sound)}
      <div class="builder">
        <div class="picture">{@render picture()}</div>
        <div class="naming">
          <label class="field">
            <span>{t('lab.key.name')}</span>
            <input
              maxlength={draft.layout.columns[0].high}
              bind:value={() => row.name, (name) => (row.name = name)}
              onfocus={({ currentTarget }) => fresh && currentTarget.select()}
              onchange={() => (row.name = String(row.name).trim())}
            />
          </label>
          {#if fresh && draft.game.expansions.length}<Examples {draft} {row} />{/if}
          {#if takesArt(draft)}
            <ArtField
              art={String(row.art ?? '')}
              onchange={(art) => (art ? (row.art = art) : delete row.art)}
            />
          {/if}
        </div>
        <div class="menus">
          {@render menus()}
          <fieldset>
            <legend>{t('lab.build.copies')}</legend>
            {#each columns.filter(({ kind }) => kind === 'number') as column (column.name)}
              <Cell {draft} {row} {column} />
            {/each}
          </fieldset>
          <details>
            <summary>{t('lab.build.more')}</summary>
            <div class="more">
              {#each columns
                .filter(({ kind }) => kind !== 'number')
                .reverse() as column (column.name)}
                <Cell {draft} {row} {column} />
              {/each}
            </div>
          </details>
          {#if sound && draft.fault && !draft.checking && !requests.error}
            <p class="fault">{draft.fault}</p>
          {/if}
        </div>
        <footer aria-busy={requests.busy}>
          <ErrorMessage {requests} />
          <button
            class="button"
            onclick={(event) => event.currentTarget.closest('dialog')?.close()}
          >
            {t('lab.build.done')}
          </button>
          <select aria-label={t('lab.build.players')} bind:value={players}>
            {#each draft.game.players as count (count)}
              <option value={count}>{t('lab.build.count', { count })}</option>
            {/each}
          </select>
          <button
            class="button primary"
            disabled={!sound}
            onclick={() => requests.run(() => tryOut(draft, row, players))}
          >
            <Play />{t(requests.busy ? 'lab.build.dealing' : 'lab.build.try')}
          </button>
        </footer>
      </div>
    {/snippet}
  </builder.Menus>
</Dialog>

<style>
  .builder {
    display: grid;
    grid-template:
      'picture naming' auto
      'picture menus' 1fr
      'footer footer' auto / 14rem minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    align-items: start;
  }

  .picture {
    position: sticky;
    z-index: 1;
    top: 0;
    grid-area: picture;
  }

  .naming,
  .menus,
  .more,
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-2);
  }

  .naming {
    grid-area: naming;
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
  }

  .menus {
    grid-area: menus;
  }

  fieldset {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  footer {
    position: sticky;
    z-index: 2;
    bottom: calc(-1 * var(--space-4));
    display: flex;
    flex-wrap: wrap;
    grid-area: footer;
    gap: var(--space-2);
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  footer > :global(.fault) {
    flex-basis: 100%;
  }

  footer select {
    width: auto;
    margin-left: auto;
  }

  /* The picture stays in sight above the menus. */
  @media (width < 40rem) {
    .builder {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    .picture {
      top: calc(-1 * var(--space-2));
      margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-4)) 0;
      padding: var(--space-2) var(--space-4);
      border-bottom: 1px solid var(--line);
      background: var(--surface);
    }

    footer .button {
      padding: 0 var(--space-3);
      font-size: var(--text-sm);
    }
  }

  /* Unless that would leave no room for them, as with a keyboard open. */
  @media (width < 40rem) and (height < 36rem) {
    .picture {
      position: static;
    }
  }
</style>
