<!-- Floors, furniture and outlines that every tile on the page refers to. Units are cells. -->
<script lang="ts">
  import { useTileSet, type RoomType } from '../model/tiles';
  import './theme.css';

  const tileSet = useTileSet();

  /** A repeat's width and height, its lines, and its filled shapes. */
  const FLOORS: Record<RoomType, [number, number, string, string]> = {
    living: [
      1,
      1,
      'M0 .5 .5 0 1 .5 .5 1zM.25 .25l.5.5M.75 .25l-.5.5',
      'M.5 0 .75 .25 .5 .5 .25 .25zM.5 .5l.25.25L.5 1 .25 .75z',
    ],
    activity: [2, 0.5, 'M0 .01h2M0 .25h2M.5 0v.25M1.5 .25v.25', 'M.5 0h1.500v.25H.5z'],
    sleeping: [
      1,
      1,
      'M0 .5Q.5 .5 .5 0 .5 .5 1 .5 .5 .5 .5 1 .5 .5 0 .5',
      'M.5 .38 .62 .5 .5 .62 .38 .5z',
    ],
    outdoor: [
      1.3,
      1.1,
      'M.2 .3l-.07-.14M.25 .3V.1M.3 .3l.08-.14M.85 .9l-.07-.14M.9 .9V.7M.95 .9l.08-.14',
      'M.9 .25a.05 .05 0 1 0 .01 0M.3 .75a.05 .05 0 1 0 .01 0',
    ],
    utility: [0.66, 0.66, 'M0 .01h.66M0 .33h.66M.01 0v.33M.33 .33v.33', ''],
    food: [0.8, 0.8, '', 'M0 0h.4v.4H0zM.4 .4h.4v.4H.4z'],
    corridor: [
      1,
      1,
      'M.15 .01h.7L1 .15v.7L.85 1h-.7L0 .85v-.7z',
      'M0 0h.15L0 .15zM1 0v.15L.85 0zM1 1H.85L1 .85zM0 1V.85L.15 1z',
    ],
    downstairs: [
      1.2,
      1,
      'M.05 .1 .5 .04 .6 .4 .1 .46zM.66 .06l.48.04-.04.4-.42-.08zM.04 .55l.3-.02.04.4-.32.02zM.44 .52l.68.08.02.32-.68.04z',
      'M.05 .1 .5 .04 .6 .4 .1 .46z',
    ],
  };
</script>

<svg id="lw-defs" aria-hidden="true">
  <defs>
    {#each tileSet.forms as form (form.id)}
      <clipPath id="lw-form-{form.id}"><path d={form.path} /></clipPath>
    {/each}
    {#each Object.entries(FLOORS) as [type, [width, height, lines, shapes]] (type)}
      <pattern
        id="lw-floor-{type}"
        class="lw-{type}"
        {width}
        {height}
        patternUnits="userSpaceOnUse"
      >
        <path class="lines" d={lines} />
        <path class="shapes" d={shapes} />
      </pattern>
    {/each}
    <radialGradient id="lw-bloom" cx=".36" cy=".3" r=".75">
      <stop stop-color="#fff" class="bloom" />
      <stop offset=".75" stop-color="#fff" stop-opacity="0" />
    </radialGradient>
    <linearGradient id="lw-descent">
      <stop offset=".1" stop-color="#1c1926" stop-opacity=".92" />
      <stop offset=".9" stop-color="#1c1926" stop-opacity="0" />
    </linearGradient>

    <g id="lw-chair" class="piece">
      <rect x="-.24" y="-.24" width=".48" height=".46" rx=".13" fill="var(--deep)" />
      <rect x="-.14" y="-.1" width=".28" height=".34" rx=".06" fill="var(--wash)" />
    </g>
    <g id="lw-plant" class="piece">
      <circle r=".15" fill="var(--lw-wood)" />
      <path
        d="M0 0Q-.2-.2 0-.3 .2-.2 0 0 .2-.2.3 0 .2.2 0 0 .2.2 0 .3-.2.2 0 0-.2.2-.3 0-.2-.2 0 0"
        fill="var(--lw-leaf)"
      />
    </g>
    <g id="lw-bed" class="piece">
      <rect x="-.27" y="-.33" width=".54" height=".74" rx=".04" fill="var(--lw-linen)" />
      <path d="M-.27-.06h.54v.47h-.54z" fill="var(--deep)" />
      <rect x="-.17" y="-.27" width=".34" height=".14" rx=".06" fill="var(--lw-linen)" />
    </g>
    <g id="lw-chest" class="piece">
      <path d="M-.27-.22h.54v.34h-.54zM-.14-.22v.34M.14-.22v.34" fill="var(--lw-wood)" />
    </g>
    <g id="lw-barrels" class="piece" fill="var(--lw-wood)">
      <circle cx="-.13" cy="-.1" r=".17" /><circle cx="-.13" cy="-.1" r=".1" />
      <circle cx=".16" cy=".1" r=".17" /><circle cx=".16" cy=".1" r=".1" />
    </g>
    <g id="lw-table" class="piece">
      <path d="M-.34-.08h.68v.16h-.68zM-.08-.34h.16v.68h-.16z" fill="var(--lw-wood)" />
      <circle r=".23" fill="var(--lw-linen)" /><circle r=".07" fill="var(--deep)" />
    </g>
    <g id="lw-tree" class="piece">
      <path
        d="M0-.3a.16.16 0 0 1 .26.15.16.16 0 0 1 0 .3A.16.16 0 0 1 0 .3a.16.16 0 0 1-.26-.15.16.16 0 0 1 0-.3A.16.16 0 0 1 0-.3"
        fill="var(--lw-leaf)"
      />
      <path d="M-.14-.04a.14.14 0 0 1 .16-.1M.16.04a.14.14 0 0 1-.14.12" fill="none" />
    </g>
    <g id="lw-flowers" class="piece">
      <circle r=".27" fill="var(--lw-leaf)" />
      <path
        d="M-.1-.1h0M.12-.06h0M-.02.13h0"
        stroke="#ffd9e0"
        stroke-width=".14"
        stroke-linecap="round"
      />
    </g>
    <g id="lw-tub" class="piece">
      <circle r=".26" fill="var(--lw-wood)" /><circle r=".18" fill="#9fd0ee" />
    </g>
    <g id="lw-column" class="piece" fill="var(--lw-linen)">
      <path d="M-.19-.19h.38v.38h-.38z" /><circle r=".13" />
    </g>
    <g id="lw-torch">
      <circle r=".42" fill="#ffb13d" opacity=".16" /><circle r=".25" fill="#ffb13d" opacity=".3" />
      <circle r=".1" fill="#ffd977" />
    </g>
  </defs>
</svg>

<style>
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }

  pattern {
    color: light-dark(var(--deep), #fff);
  }

  pattern.lw-downstairs {
    color: #fff;
  }

  .lines {
    fill: none;
    stroke: currentColor;
    stroke-opacity: 0.24;
    stroke-width: 0.03;
  }

  .shapes {
    fill: currentColor;
    fill-opacity: 0.11;
  }

  .bloom {
    stop-opacity: 0.5;
  }

  :global([data-theme='dark']) .bloom {
    stop-opacity: 0.16;
  }

  .piece {
    stroke: var(--lw-wall);
    stroke-linejoin: round;
    stroke-width: 0.028;
  }
</style>
