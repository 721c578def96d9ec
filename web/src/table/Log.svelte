<!-- The story of the game. Pointing at a line marks its place on the board. -->
<script lang="ts" module>
  import type { DataTypes } from '$/api/types';

  export interface Line {
    index: number;
    event: DataTypes['event'];
    text: string;
  }
</script>

<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Play } from './play.svelte';

  interface Props {
    play: Play;
    lines: Line[];
    /** The index of the first event since the player's last move. */
    since: number;
    onpick?: () => void;
  }

  const { play, lines, since, onpick }: Props = $props();
  const firstNew = $derived(since ? lines.find(({ index }) => index >= since) : undefined);
  /** The longest games have tens of thousands of lines, which would freeze the page. */
  const PAGE = 500;
  let shown = $state(PAGE);
  let picked = $state.raw<Line | null>(null);

  function pick(line: Line) {
    picked = picked?.index === line.index ? null : line;
    play.spotlight = picked?.event ?? null;
    onpick?.();
  }

  function hover({ pointerType }: PointerEvent, line: Line | null) {
    if (pointerType !== 'mouse') return;
    if (picked && play.spotlight === null) picked = null;
    play.spotlight = (line ?? picked)?.event ?? null;
  }

  // The log is one stop for Tab, however long it is, and the arrows move within it.
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget.closest('ol')?.querySelectorAll('button') ?? [])];
    buttons[buttons.findIndex((button) => button === event.currentTarget) + step]?.focus();
  }
</script>

<div class="scroll">
  <ol class="lines" aria-label={t('log.title')}>
    {#if lines.length > shown}
      <li>
        <button class="soft" tabindex={-1} onclick={() => (shown += PAGE)} {onkeydown}>
          <span class="arms"></span>
          {t('log.earlier')}
        </button>
      </li>
    {/if}
    {#each lines.slice(-shown) as line (line.index)}
      {const { seat } = $derived(line.event)}
      <li class={{ unsent: line.index >= play.settled.events.length }}>
        {#if line === firstNew}<p class="since">{t('log.since')}</p>{/if}
        <button
          tabindex={line === lines.at(-1) ? 0 : -1}
          aria-pressed={play.spotlight === line.event}
          onclick={() => pick(line)}
          onpointerenter={(event) => hover(event, line)}
          onpointerleave={(event) => hover(event, null)}
          {onkeydown}
        >
          <span class="arms">
            {#if seat != null}<Shield {seat} size={16} />{/if}
          </span>
          {line.text}
        </button>
      </li>
    {:else}
      <li class="soft">{t('log.empty')}</li>
    {/each}
  </ol>
</div>

<style>
  /* Reversed, so that the browser keeps the newest line in view. */
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .lines {
    margin-bottom: auto;
  }

  button {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    padding: 0.35rem var(--space-1);
    border-radius: 0.375rem;
    outline-offset: -3px;
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-align: start;
  }

  button[aria-pressed='true'] {
    background: var(--gold-wash);
  }

  .arms {
    flex: 0 0 16px;
  }

  .unsent {
    color: var(--ink-soft);
    font-style: italic;
  }

  .since {
    margin-top: var(--space-2);
    padding: 0 var(--space-1);
    border-top: 2px solid var(--gold);
    color: var(--gold-ink);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
