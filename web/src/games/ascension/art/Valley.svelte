<!-- The backdrop: a banded sky, the mountain, and a river that runs down to the hand. -->
<script lang="ts">
  const PINES = [
    [4, 3, 1],
    [8, 5, 0.7],
    [31, 2, 0.6],
    [69, 3, 0.7],
    [93, 2, 0.8],
    [97, 5, 1.1],
  ];
  const CHERRIES = [
    [24, 88, 1],
    [96, 84, 1.5],
  ];
</script>

<div class="backdrop" aria-hidden="true">
  <svg class="sky" viewBox="0 0 10 8" preserveAspectRatio="none">
    {#each { length: 8 }, band (band)}
      <rect
        y={band}
        width="10"
        height="2"
        style:fill="color-mix(in srgb, var(--sky-low) {band * 14.2}%, var(--sky-top))"
      />
    {/each}
  </svg>
  <svg class="sky peaks" viewBox="0 0 1200 260" preserveAspectRatio="xMidYMax slice">
    <path
      class="stars"
      d="M60 50h0M170 24h0M330 60h0M420 28h0M505 70h0M560 22h0M690 40h0M770 26h0M930 34h0M1080 60h0M1150 26h0"
    />
    <circle class="sun" cx="810" cy="104" r="50" fill="var(--sun)" />
    <g class="mountain">
      <path d="M90 260Q250 170 312 62h52Q430 170 620 260z" fill="var(--peak)" />
      <path
        d="M278 113q20-26 34-51h52q15 26 38 53l-27-14-7 21-19-22-14 25-12-25-20 18 1-19z"
        fill="var(--snow)"
      />
    </g>
    <path
      d="M0 260v-70l70-34 90 60 80-14 110 40 150-34 70 22 110-50 90 40 130-20 100-68 80 58 60-24 60 34v60z"
      fill="var(--range)"
    />
    <path
      class="mist"
      d="M780 128h130m-90 18h110m-70-18v18M150 150h130m-160 18h100m-40-18v18M470 196h110m-70 18h120m-80-18v18M1010 70h100m-70 18h110m-80-18v18"
    />
  </svg>
  <svg class="land" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d="M0 3Q16-3 34 3T68 3t32-1v98H0z" fill="var(--meadow-far)" />
    <path d="M0 24Q20 12 44 26t56-6v80H0z" fill="var(--meadow)" />
    <path d="M0 60Q24 46 52 60t48-4v44H0z" fill="var(--meadow-near)" />
    <path
      d="M66 4c-5 6 5 11 2 20s-6 14 0 26 6 26 3 50h14c2-24-3-38-10-52s-5-15-3-24-8-14-5-20z"
      fill="var(--river)"
    />
    <path class="ripples" d="M67 34q1-1.5 2 0M71 53q1.5-2 3 0M75 70q1.5-2 3 0M76 88q2-2 4 0" />
  </svg>
  <div class="land">
    <svg class="bridge" viewBox="0 0 120 44" fill="none" stroke="var(--vermilion)">
      <path d="M34 26v17M86 26v17M60 22v19" stroke="var(--pine)" stroke-width="2.5" />
      <path d="M16 34Q60 8 104 34" stroke-width="5" />
      <path
        d="M17 24Q60-2 103 24M18 33V20M34 26V14M51 22V9M69 22V9M86 26V14M102 33V20"
        stroke-width="1.8"
        stroke-linecap="round"
      />
    </svg>
    {#each PINES as [x, y, size] (x)}
      <svg
        class="tree"
        viewBox="-20 -42 40 44"
        style:left="{x}%"
        style:top="{y}%"
        style:scale={size}
      >
        <path class="trunk" d="M0 0q-4-10 1-17t-1-13" />
        <path
          d="M-17-13q1-8 9-7 7-2 9 6zM1-20q3-8 10-6 7 0 8 7zM-12-29q1-8 8-7 6-5 11 0 6 1 6 7z"
          fill="var(--pine)"
        />
      </svg>
    {/each}
    {#each CHERRIES as [x, y, size] (x)}
      <svg
        class="tree"
        viewBox="-20 -42 40 44"
        style:left="{x}%"
        style:top="{y}%"
        style:scale={size}
      >
        <path
          d="M-12-14a7 7 0 0 1-2-13 8 8 0 0 1 10-8 8 8 0 0 1 14 3 7 7 0 0 1 6 11 6 6 0 0 1-9 7q-10 3-19 0z"
          fill="var(--blossom)"
        />
        <path class="trunk" d="M0 0q2-10-1-16l-5-5m5 5 7-8" />
        <path
          d="M-9-26h0M1-31h0M10-22h0M-2-24h0M-14-4h0M12-6h0"
          stroke="var(--snow)"
          stroke-width="2"
          stroke-linecap="round"
        />
      </svg>
    {/each}
  </div>
</div>

<style>
  .backdrop,
  .sky,
  .land {
    position: absolute;
    left: 0;
    width: 100%;
  }

  .backdrop {
    height: 100%;
    overflow: hidden;
  }

  .sky {
    height: calc(var(--horizon) + 5%);
  }

  /* On a narrow screen the mountain and the sun move in, to show between the castles. */
  @container (aspect-ratio <= 1.1) {
    .peaks {
      top: max(0px, var(--horizon) + 5% - 50cqw);
      max-height: 50cqw;
      overflow: visible;
    }

    .mountain {
      translate: 172px;
    }

    .sun {
      translate: -120px -50px;
    }

    .bridge {
      display: none;
    }
  }

  .land {
    top: var(--horizon);
    height: calc(100% - var(--horizon));
  }

  .stars,
  .mist,
  .ripples,
  .trunk {
    fill: none;
    stroke-linecap: round;
  }

  .stars {
    stroke: var(--stars);
    stroke-width: 3;
  }

  .mist {
    stroke: var(--mist);
    stroke-width: 13;
    opacity: 0.85;
  }

  .ripples {
    stroke: var(--snow);
    stroke-width: 1.5;
    opacity: 0.7;
    vector-effect: non-scaling-stroke;
  }

  .bridge {
    position: absolute;
    top: 80%;
    left: 66.5%;
    width: 22%;
    translate: 0 -60%;
  }

  .tree {
    position: absolute;
    width: clamp(2rem, 5cqw, 4rem);
    translate: -50% -100%;
    transform-origin: bottom;
  }

  .trunk {
    stroke: var(--pine);
    stroke-width: 2.6;
  }
</style>
