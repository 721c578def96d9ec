<!-- A door in the top wall at (0, 0), with the room below it. -->
<script lang="ts">
  import type { DoorState } from '../types';

  const { state, dark = false }: { state: DoorState; dark?: boolean } = $props();
</script>

{#if state === 'joined'}
  <path class="joined" d="M-.27-.01v.17q0 .12.12.12h.3q.12 0 .12-.12v-.17" />
  <path class="link" d="M0-.01v.12" />
{:else if state === 'blocked'}
  <path class="bricked" d="M-.24 .02h.48v.3h-.48z" />
  <path class="cross" d="M-.11 .08l.22.18m0-.18-.22.18" />
{:else}
  <path class={['gap', { dark }]} d="M-.27-.01h.54v.17h-.54z" />
  <path class="swing" d="M-.27 .15v.4a.5.45 0 0 0 .54-.4" />
  <path class={['step', { dark, inner: state === 'courtyard' }]} d="M-.27 0a.27.22 0 0 1 .54 0" />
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
    stroke: none;
  }

  .swing {
    fill: #fff;
    fill-opacity: 0.3;
    stroke-opacity: 0.6;
    stroke-width: 0.03;
  }

  .step {
    fill: #fffdf6;
  }

  .dark {
    fill: light-dark(#8a84a3, #070a14);
  }

  .inner {
    fill: none;
    stroke-dasharray: 0.08 0.07;
  }
</style>
