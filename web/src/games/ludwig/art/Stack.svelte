<!-- A face-down stack: its shape, its size and how many tiles are left. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { useTileSet } from '../model/tiles';
  import type { Stack } from '../schema';

  const { stack, ...rest }: { stack: Stack } & HTMLButtonAttributes = $props();
  const tileSet = useTileSet();
  const form = $derived(tileSet.forms.find(({ id }) => id === String(stack.size))!);
  const title = $derived(t('ludwig.supply.stack', stack));
  const explain = () => ({
    title,
    text: [
      t('ludwig.supply.drawn', stack),
      t('ludwig.supply.empty', { points: tileSet.components.scoring.empty_stack }),
    ],
  });
</script>

<button {...rest} class={['stack', rest.class]} {@attach tip(explain, { tap: !rest.onclick })}>
  <svg
    class={{ empty: !stack.left }}
    viewBox="{(form.width - 8) / 2} {(form.height - 5.6) / 2} 8 5.6"
    aria-hidden="true"
  >
    {#if stack.left > 1}<path d={form.path} transform="translate(.3 .3)" />{/if}
    <path d={form.path} />
  </svg>
  <span class="spoken-only">{title}</span>
  <span aria-hidden="true">{stack.size}<b>×{stack.left}</b></span>
</button>

<style>
  .stack {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 0;
    border-radius: 0.375rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.1;
    white-space: nowrap;
  }

  .stack[data-choice] {
    border: 1px solid var(--gold);
    background: var(--lw-card);
  }

  .stack[aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
  }

  svg {
    width: var(--shape, 1.9rem);
    overflow: visible;
    fill: light-dark(#d9c59a, #3e5f8f);
    stroke: var(--lw-wall);
    stroke-width: 0.2;
  }

  .empty {
    fill: none;
    stroke-dasharray: 0.5 0.4;
  }

  b {
    margin-left: 1px;
    color: var(--ink);
  }
</style>
