<script lang="ts">
  import Timer from '~icons/lucide/timer';
  import { t } from '$/i18n/index.svelte';

  const HOUR = 3600;
  const { deadline }: { deadline: number } = $props();
  let now = $state(Date.now());
  const left = $derived(Math.max(0, Math.ceil((deadline - Math.max(now, Date.now())) / 1000)));
  const text = $derived(
    left >= HOUR
      ? t('clock.hours', { hours: Math.floor(left / HOUR) })
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`,
  );

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(ticking);
  });
</script>

<span class={['chip', { fault: left <= 10 }]} role="timer" aria-label={t('clock.left', { text })}>
  <Timer />{text}
</span>

<style>
  span {
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
</style>
