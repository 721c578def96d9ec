<script lang="ts">
  const { transform }: { transform: string } = $props();
</script>

<g {transform} class="lamplit" stroke-linejoin="round">
  <circle cy="8" r="20" fill="url(#arkadia-glow)" style:opacity="var(--lamps)" />
  <ellipse cx="3" cy="11" rx="15" ry="4" fill="rgb(40 30 10 / 0.22)" />
  <path d="M0-11V-17L7-15 0-13" fill="var(--brick)" stroke="var(--timber)" stroke-width="0.9" />
  <path d="M0-11Q-4-4-11-1L-13 11Q0 14 13 11L11-1Q4-4 0-11z" fill="var(--canvas)" />
  <path d="M0-11-7 0-8 12-4 12.4-3 .6zM0-11 7 0 8 12 4 12.4 3 .6z" fill="var(--woad)" />
  <path d="M0 3-3.4 12.5H3.4z" fill="var(--sepia)" />
  <path
    d="M0-11Q-4-4-11-1L-13 11Q0 14 13 11L11-1Q4-4 0-11zM-11-1Q0 2.4 11-1"
    fill="none"
    stroke="var(--timber)"
    stroke-width="0.9"
  />
</g>
