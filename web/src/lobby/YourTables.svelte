<script lang="ts">
  import { untrack } from 'svelte';
  import More from '~icons/lucide/ellipsis-vertical';
  import Show from '~icons/lucide/eye';
  import Hide from '~icons/lucide/eye-off';
  import type { Summary } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { tokenFor } from '$/api/tokens';
  import { onStored } from '$/browser/storage';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import AbandonButton from './AbandonButton.svelte';
  import { abandonedByMe, hidingChoices, loadSummaries, setHidden } from './summaries';
  import TableLine from './TableLine.svelte';

  const REFRESH_MS = 20_000;
  const SHOWN_AT_FIRST = 6;
  let tables = $state.raw<Summary[]>([]);
  let choices = $state.raw(hidingChoices());
  let showsAll = $state(false);
  let showsHidden = $state(false);
  let chosen = $state.raw<Summary | null>(null);

  const isHidden = (table: Summary) => choices[table.id] ?? abandonedByMe(table);
  const hidden = $derived(tables.filter(isHidden));
  const listed = $derived(tables.filter((table) => !isHidden(table)));
  const finished = $derived(listed.filter(({ status }) => status === 'over'));

  async function refresh() {
    choices = hidingChoices();
    // If this fails, the list stays as it was until the server is back.
    if (!document.hidden) tables = await loadSummaries().catch(() => tables);
  }

  const player = $derived(session.player?.id);
  $effect(() => {
    void player;
    untrack(() => void refresh());
    const refreshing = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(refreshing);
  });
  $effect(() => onStored('hidden', () => (choices = hidingChoices())));

  function hide(some: Summary[], hiding = true) {
    const ids = some.map(({ id }) => id);
    setHidden(ids, hiding);
    [choices, chosen] = [hidingChoices(), null];
  }

  function abandoned() {
    chosen = null;
    void refresh();
  }
</script>

<svelte:document onvisibilitychange={refresh} />

{#snippet line(table: Summary, label: string, Icon: typeof More, onclick: () => void)}
  <li>
    <TableLine {table}>
      <button class="button quiet icon" aria-label={label} title={label} {onclick}><Icon /></button>
    </TableLine>
  </li>
{/snippet}

{#if tables.length}
  <section aria-labelledby="your-tables">
    <h2 id="your-tables">{t('home.your_tables')}</h2>
    {#if listed.length}
      <ul class="tables">
        {#each showsAll ? listed : listed.slice(0, SHOWN_AT_FIRST) as table (table.id)}
          {#if table.status === 'over'}
            {@render line(table, t('home.hide'), Hide, () => hide([table]))}
          {:else}
            {@render line(table, t('home.put_away'), More, () => (chosen = table))}
          {/if}
        {/each}
      </ul>
    {/if}
    <div class="more">
      {#if !showsAll && listed.length > SHOWN_AT_FIRST}
        <button class="button" onclick={() => (showsAll = true)}>
          {t('home.all_tables', { count: listed.length })}
        </button>
      {/if}
      {#if finished.length > 1}
        <button class="button" onclick={() => hide(finished)}>{t('home.hide_finished')}</button>
      {/if}
      {#if player}<a class="button" href="/players/{player}">{t('home.history')}</a>{/if}
      {#if hidden.length}
        <button
          class="button"
          aria-expanded={showsHidden}
          onclick={() => (showsHidden = !showsHidden)}
        >
          <Hide />{t('home.hidden', { count: hidden.length })}
        </button>
      {/if}
    </div>
    {#if showsHidden && hidden.length}
      <ul aria-label={t('home.hidden', { count: hidden.length })}>
        {#each hidden as table (table.id)}
          {@render line(table, t('home.unhide'), Show, () => hide([table], false))}
        {/each}
      </ul>
    {/if}
  </section>
{/if}

{#if chosen}
  {const table = $derived(chosen)}
  <Dialog title={t('home.put_away')} onclose={() => (chosen = null)}>
    <div class="ways">
      <TableLine {table} />
      <button class="button" onclick={() => hide([table])}><Hide />{t('home.hide')}</button>
      <p class="soft">{t('home.hide.help')}</p>
      <AbandonButton {table} token={tokenFor(table.id)} ondone={abandoned} />
    </div>
  </Dialog>
{/if}

<style>
  section,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .more:not(:has(*)) {
    display: none;
  }
</style>
