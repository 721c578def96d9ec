<!-- A door in the top wall at (0, 0), with the room below it. -->
<script lang="ts">
  import type { DoorState } from '../model/tiles';

  interface Props {
    state: DoorState;
    dark?: boolean; /** Whether there is floor to draw its leaf on. */
    swings?: boolean;
  }

  const { state, dark = false, swings = true }: Props = $props();
</script>

{#if state === 'joined'}
  <path class="joined" d="M-.27-.01v.17q0 .12.12.12h.3q.12 0 .12-.12v-.17" />
  <path class="link" d="M0-.01v.12" />
{:else if state === 'blocked'}
  <path class="bricked" d="M-.24 .02h.48v.3h-.48z" />
  <path class="cross" d="M-.11 .08l.22.18m0-.18-.22.18" />
{:else}
  {#if swings}<path class="swing" d="M-.27 .15v.42a.5.45 0 0 0 .54-.42" />{/if}
  <path
    class={['gap', { dark, inner: state === 'courtyard' }]}
    d="M-.27 .16v-.24q0-.12.12-.12h.3q.12 0 .12.12v.24"
  />
{/if}

<style>
  path {
    stroke: var(--lw-wall);
    stroke-width: 0.04;
  }

  .joined {
    fill: var(--lw-joined);
    stroke: #4a3200;
  }

  .link {
    stroke: #4a3200;
    stroke-linecap: round;
    stroke-width: 0.1;
  }

  .bricked {
    fill: #b3262d;
  }

  .cross {
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 0.06;
  }

  .gap {
    fill: #fffdf6;
    stroke: light-dark(#3b2d26, #0d2140);
    stroke-width: 0.065;
  }

  .swing {
    fill: none;
    stroke-opacity: 0.45;
    stroke-width: 0.025;
  }

  .dark {
    fill: light-dark(#9d97b8, #070a14);
    stroke: var(--lw-wall);
  }

  .inner {
    fill: var(--lw-paper-edge);
    stroke: var(--lw-wall);
    stroke-dasharray: 0.08 0.07;
  }
</style>
