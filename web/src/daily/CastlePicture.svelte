<!-- A finished castle's picture. It is painted at once, as a share sheet opens only within a tap. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import Share from '~icons/lucide/share-2';
  import { api, explain } from '$/api/client';
  import type { Daily } from '$/api/schema';
  import type { TableAnswer } from '$/api/types';
  import { download } from '$/browser/files';
  import { settings } from '$/browser/settings.svelte';
  import { loadPortrait } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { dayName } from './words';

  interface Props {
    daily: Daily;
    table: string;
    name?: string | null;
    score: number;
    place: number | null;
    /** Whether it is this player's own, to hand on. */
    own?: boolean;
  }

  const { daily, table, name, score, place, own = false }: Props = $props();
  const loading = untrack(() =>
    Promise.all([
      loadPortrait(daily.game),
      api<TableAnswer>(`/tables/${table}`),
      api<unknown>(`/tables/${table}/components`),
    ]),
  );
  const words = $derived({
    title: t('daily.picture.title'),
    day: dayName(daily.day),
    unit: t('daily.score'),
    score: String(score),
    par: daily.par === null ? '' : t('daily.par.is', { par: daily.par }),
    builder: [
      name || t('player.guest'),
      place ? t('daily.place', { place }) : t('daily.late'),
    ].join(' · '),
    site: `Crenel · ${t(`${daily.game}.title`)}`,
  });
  const wanted = $derived(JSON.stringify([words, settings.theme]));
  const caption = $derived(
    t('daily.picture.caption', { day: words.day, score, par: daily.par ?? 'none' }),
  );
  let painted = $state.raw<{ of: string; file: File } | null>(null);
  let url = $state('');
  let error = $state<string | null>(null);
  const canShare = $derived(painted && navigator.canShare?.({ files: [painted.file] }));

  $effect(() => {
    if (!painted) return;
    const made = (url = URL.createObjectURL(painted.file));
    return () => URL.revokeObjectURL(made);
  });

  async function keep(painting: Promise<Blob>) {
    const [of, fileName] = [wanted, `crenel-daily-${daily.day}.png`];
    const blob = await painting.catch(() => null);
    if (of !== wanted) return;
    error = blob ? null : t('daily.picture.failed');
    if (blob) painted = { of, file: new File([blob], fileName, { type: blob.type }) };
  }

  const save = () => download(painted!.file.name, painted!.file);

  function share() {
    const text = `${caption} ${location.origin}/daily`;
    // Closing the sheet is no failure, and nor is a second tap while it is open.
    navigator.share({ files: [painted!.file], text }).catch(({ name }: Error) => {
      if (name !== 'AbortError' && name !== 'InvalidStateError') save();
    });
  }
</script>

<div class="picture">
  <div class="frame">
    {#if url}<img src={url} alt={caption} width="800" height="1000" />{/if}
    {#await loading then [Portrait, { view }, components]}
      {#key wanted}
        {#if painted?.of !== wanted}
          <Portrait {view} {components} {words} onpainted={keep} />
        {/if}
      {/key}
    {:catch failure}
      <p class="fault" role="alert">{explain(failure)}</p>
    {/await}
    {#if error}<p class="fault" role="alert">{error}</p>{/if}
  </div>
  {#if own}
    <div class="ways">
      {#if canShare}
        <button class="button primary" onclick={share}><Share />{t('daily.share')}</button>
      {/if}
      <button class={['button', { primary: !canShare }]} disabled={!painted} onclick={save}>
        <Download />{t('daily.save')}
      </button>
    </div>
    {#if !daily.over}<p class="soft">{t('daily.picture.spoils')}</p>{/if}
  {/if}
</div>

<style>
  .picture {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .frame {
    display: grid;
    place-items: center;
    aspect-ratio: 4 / 5;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: var(--shadow);
  }

  img {
    width: 100%;
    height: auto;
  }

  .fault {
    padding: var(--space-4);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways > * {
    flex-grow: 1;
  }
</style>
