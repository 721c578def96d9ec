<!-- A card of the castle, drawn as one storey for each step of height that it adds. -->
<script lang="ts">
  const { floors, gilded }: { floors: number; gilded: boolean } = $props();
</script>

<svg
  class={{ gilded }}
  viewBox="0 0 90 {floors * 30}"
  preserveAspectRatio="none"
  aria-hidden="true"
>
  {#each { length: floors }, floor (floor)}
    <g transform="translate(45 {(floor + 1) * 30})">
      <path class="wall" d="M-30 0v-22h60V0z" />
      <path d="M-29.5-19h59v18.5h-7V-16h-52z" fill="var(--print)" stroke="none" opacity="0.12" />
      <path d="M-30 0v-3h60v3z" fill="#6b4126" />
      <path
        d="M-20-5.5v-6a3 3.5 0 0 1 6 0v6zM-3-5.5v-6a3 3.5 0 0 1 6 0v6zM14-5.5v-6a3 3.5 0 0 1 6 0v6z"
        fill="var(--window)"
        stroke-width="0.7"
      />
      <path class="eaves" d="M-44-26q11 2 16-4h56q5 6 16 4-2 7-10 7h-68q-8 0-10-7z" />
      <path
        d="M-23-28l-4 7M-14-28l-2 7M-5-28l-.5 7M5-28l.5 7M14-28l2 7M23-28l4 7"
        stroke="#fff"
        stroke-width="0.8"
        opacity="0.45"
      />
    </g>
  {/each}
  {#if gilded}
    <path
      d="M16 12v{floors * 30 - 13}M74 12v{floors * 30 - 13}"
      stroke="var(--vermilion)"
      stroke-width="3"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--print);
    stroke-linejoin: round;
    stroke-width: 1.1;
  }

  .wall {
    fill: var(--plaster);
  }

  .eaves {
    fill: var(--eaves);
  }

  .gilded .wall {
    fill: #ffe596;
  }

  .gilded .eaves {
    fill: #e5a022;
  }
</style>
