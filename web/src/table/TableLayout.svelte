<!-- What surrounds every game's table: the bar, the log, the rules and the live region. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import Book from '~icons/lucide/book-open';
  import Scroll from '~icons/lucide/scroll-text';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { t } from '$/i18n/index.svelte';
  import crest from '$/ui/crest.svg';
  import Dialog from '$/ui/Dialog.svelte';
  import { focusFirstChoice, usingKeyboard } from '$/ui/input';
  import SettingsForm from '$/ui/SettingsForm.svelte';
  import { sound } from '$/ui/sound';
  import { offerChanged } from '$/ui/stray-presses';
  import { hideTip } from '$/ui/tip.svelte';
  import BarButton from './BarButton.svelte';
  import type { GameModule } from './game-module';
  import { isWide } from './layout';
  import Log from './Log.svelte';
  import type { Play } from './play.svelte';
  import RulesText from './RulesText.svelte';

  interface Props {
    play: Play;
    module: GameModule;
    /** The index of the first event since the player's last move. */
    since?: number;
    /** More for the bar, a strip above the table, and a panel under the log. */
    tools?: Snippet;
    banner?: Snippet;
    side?: Snippet;
  }

  const { play, module, since = 0, tools, banner, side }: Props = $props();
  const game = $derived(play.source.game);
  let open = $state<'log' | 'rules' | 'settings' | null>(null);

  const lines = $derived(
    play.events.flatMap((event, index) => {
      const text = module.logLine(event, play);
      return text ? [{ index, event, text }] : [];
    }),
  );
  const news = $derived(
    lines.filter(({ index, event }) => since && index >= since && event.seat !== play.seat),
  );
  const spoken = $derived(
    lines.filter(({ index }) => index >= play.events.length - play.fresh.length),
  );

  $effect(() => {
    const { fresh } = play;
    untrack(() => {
      const sounds = fresh.map((event) => module.sound(event)).filter((name) => name !== null);
      sounds.slice(-3).forEach((name, order) => sound(name, order * 0.16));
      if (fresh.length && play.outcome) sound('end', 0.6);
    });
  });

  // What had the focus often leaves the page with the move that it made.
  $effect(() => {
    void [play.view, play.choices, play.source.actions];
    void tick().then(() => {
      if (usingKeyboard() && document.activeElement === document.body) focusFirstChoice();
    });
  });

  // Off turn nothing on the table makes a move, so rivals' moves cost the player no presses.
  const decision = $derived(play.myTurn ? play.view : null);
  function announceChanges(table: Element) {
    void [decision, play.proposals];
    offerChanged(table, { unasked: play.unasked });
    // It spoke of the last decision, and would cover this one's targets.
    untrack(hideTip);
  }
</script>

<div class={['frame', { wide: isWide.current }]} data-game={game}>
  <header>
    <a class="button quiet icon" href="/" aria-label={t('home.link')}>
      <img src={crest} alt="" width="26" height="26" />
    </a>
    <h1 class={{ 'spoken-only': !isWide.current }}>{t(`${game}.title`)}</h1>
    {#if !isWide.current}
      <button class="latest" data-log onclick={() => (open = 'log')}>
        <span class="spoken-only">{t('log.title')}</span>
        {#if news.length > 1}<b class="chip gold">{news.length}</b>{:else}<Scroll />{/if}
        <span class="line">{lines.at(-1)?.text ?? t(`${game}.title`)}</span>
      </button>
    {/if}
    {@render tools?.()}
    <BarButton label={t('rules.title')} run={() => (open = 'rules')}><Book /></BarButton>
    <BarButton label={t('settings.title')} run={() => (open = 'settings')}><Sliders /></BarButton>
  </header>

  <main aria-busy={play.busy}>
    {@render banner?.()}
    <div
      class="table"
      data-turn={play.myTurn ? 'mine' : play.outcome ? 'over' : 'theirs'}
      {@attach announceChanges}
    >
      {#key play.seat}<module.Table {play} />{/key}
    </div>
  </main>

  {#if isWide.current}
    <aside aria-label={t('log.title')}>
      <h2>{t('log.title')}</h2>
      <div class="log"><Log {play} {lines} {since} /></div>
      {#if side}<div class="side">{@render side()}</div>{/if}
    </aside>
  {/if}

  <div class="spoken-only" aria-live="polite" data-live>
    {#each spoken as line (line.index)}<p>{line.text}</p>{/each}
  </div>

  {#if open}
    <Dialog title={t(`${open}.title`)} wide={open === 'rules'} onclose={() => (open = null)}>
      {#if open === 'log'}
        <div class="sheet"><Log {play} {lines} {since} onpick={() => (open = null)} /></div>
      {:else if open === 'rules'}
        <RulesText {game} source={play.source} />
      {:else}
        <SettingsForm />
      {/if}
    </Dialog>
  {/if}
</div>

<style>
  .frame {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 19rem;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    height: 2.75rem;
    background: var(--surface);
    box-shadow: 0 1px var(--line);
    z-index: 1;
  }

  header :global(:focus-visible) {
    outline-offset: -3px;
  }

  header > :global(.chip) {
    margin: 0 var(--space-1);
  }

  h1 {
    flex: 1;
    font-size: 1.125rem;
  }

  .latest {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    align-items: center;
    min-width: 2rem;
    height: 100%;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: start;
    container-type: inline-size;
  }

  .latest :global(svg) {
    flex: none;
    font-size: var(--text-sm);
  }

  .line {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* A crowded bar leaves no room for a word, and the sign alone opens the log. */
  @container (width < 4.5rem) {
    .line {
      display: none;
    }
  }

  main {
    display: flex;
    flex-direction: column;
  }

  .table {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    container-type: size;
    isolation: isolate;
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  h2 {
    padding: 0 var(--space-1);
    font-size: var(--text-md);
  }

  .log {
    flex: 1 1 0;
    min-height: 0;
  }

  .side {
    height: var(--side-height, 34%);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .sheet {
    height: 55dvh;
  }
</style>
