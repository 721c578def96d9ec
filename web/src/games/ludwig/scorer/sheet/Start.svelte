<!-- Starts the sheet of a whole game, or goes back to an earlier one. -->
<script lang="ts">
  import Count from '~icons/lucide/tally-5';
  import Crown from '~icons/lucide/crown';
  import Phones from '~icons/lucide/qr-code';
  import cover from '$assets/art/ludwig/cover.svg';
  import { api, explain } from '$/api/client';
  import type { ScoreSheet } from '$/api/schema';
  import { go } from '$/browser/router.svelte';
  import { day, list, t } from '$/i18n/index.svelte';
  import { GAME } from '../questions';
  import PlayerCount from './PlayerCount.svelte';
  import { recentSheets } from './recent';

  const STEPS = { share: Phones, count: Count, win: Crown };
  const recent = recentSheets();
  let players = $state(4);
  let busy = $state(false);
  let error = $state<string | null>(null);

  async function start() {
    if (busy) return;
    busy = true;
    try {
      const { id } = await api<ScoreSheet>('/sheets', { game: GAME, shared: { players } });
      go(`/scorer/game/${id}`);
    } catch (cause) {
      [busy, error] = [false, explain(cause)];
    }
  }
</script>

<div class="start" aria-busy={busy}>
  <section class="lw-slip welcome">
    <img src={cover} alt="" />
    <div class="words">
      <h1>{t('ludwig.sheet.title')}</h1>
      <ul class="steps">
        {#each Object.entries(STEPS) as [step, Icon] (step)}
          <li><Icon />{t(`ludwig.sheet.step.${step}`)}</li>
        {/each}
      </ul>
      <PlayerCount value={players} onchange={(count) => (players = count)} />
      <button class="button primary" onclick={start}>{t('ludwig.sheet.start')}</button>
      {#if error}<p class="fault" role="alert">{error}</p>{/if}
    </div>
  </section>
  {#if recent.length}
    <section class="lw-slip words">
      <h2>{t('ludwig.sheet.recent')}</h2>
      <ul class="recent">
        {#each recent as { id, names, at } (id)}
          <li><a href="/scorer/game/{id}">{list(names)}</a><span class="soft">{day(at)}</span></li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .start {
    display: grid;
    gap: var(--space-3);
    max-width: 60rem;
    margin: 0 auto;
    padding: clamp(0.5rem, 4cqw, 3rem) var(--space-2);
  }

  .welcome {
    display: grid;
    overflow: hidden;
  }

  img {
    width: 100%;
    height: 8rem;
    object-fit: cover;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: clamp(1rem, 3cqw, 2rem);
  }

  ul {
    display: grid;
    gap: var(--space-3);
  }

  li {
    display: flex;
    gap: var(--space-3);
  }

  li :global(svg) {
    flex: none;
    margin-top: 0.1em;
    color: var(--gold-ink);
  }

  .recent a {
    flex: 1;
    overflow-wrap: anywhere;
  }

  @container (width > 46rem) {
    .welcome {
      grid-template-columns: 1fr 1fr;
    }

    img {
      height: 100%;
    }
  }
</style>
