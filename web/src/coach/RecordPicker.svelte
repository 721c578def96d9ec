<!-- Takes a record's file, and has the server check it. -->
<script lang="ts">
  import { api, TranslatedError } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Record as GameRecord, Seat } from '$/api/schema';
  import { readFile } from '$/browser/files';
  import { t } from '$/i18n/index.svelte';
  import { seatsIn } from '$/replay/replay.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';

  interface Props {
    byteLimit: number;
    onread: (record: GameRecord, seats: Seat[]) => void;
  }

  const { byteLimit, onread }: Props = $props();
  const requests = new RequestQueue();

  async function read(file: File) {
    if (file.size > byteLimit) {
      throw new TranslatedError(t('review.too_large', { kilobytes: Math.floor(byteLimit / 1024) }));
    }
    const text = await readFile(file, 'readAsText');
    const record = await api<GameRecord>('/records/check', { record: text });
    onread(record, seatsIn(text, record.players));
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) void requests.run(() => read(file), file).then(() => (input.value = ''));
  }
</script>

<SiteLayout title={t('review.title')}>
  <section class="panel" aria-busy={requests.busy}>
    <h1>{t('review.upload')}</h1>
    <p>{t('review.about')}</p>
    <label class="button primary">
      {t(requests.busy ? 'loading' : 'review.choose')}
      <input class="spoken-only" type="file" accept=".json,application/json" {onchange} />
    </label>
    <ErrorMessage {requests} />
    <p class="soft">{t('review.where')}</p>
  </section>
</SiteLayout>

<style>
  section {
    display: grid;
    gap: var(--space-4);
    max-width: 34rem;
    margin: var(--space-5) auto;
    padding: var(--space-5);
    overflow-wrap: anywhere;
  }

  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
