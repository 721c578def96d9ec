<script lang="ts">
  import type { RequestQueue } from '$/api/request-queue.svelte';
  import { limit } from '$/api/server-info.svelte';
  import { change } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import type { Connection } from '../connection/connection.svelte';

  const {
    connection,
    seat,
    requests,
  }: { connection: Connection; seat: number; requests: RequestQueue } = $props();
  // Derived, so that news from the table does not overwrite a name while it is typed.
  const name = $derived(connection.table.seats[seat].name ?? '');

  function rename(typed: string) {
    void requests.run(async () => {
      await connection.act(`/seats/${seat}/name`, { name: typed || null });
      if (connection.viewer === null) change({ name: typed });
    }, `name ${seat} ${typed}`);
  }
</script>

<input
  aria-label={t('seat.name_of', { number: seat + 1 })}
  placeholder={t('seat.your_name')}
  maxlength={limit('name_length')}
  value={name}
  onchange={(event) => rename(event.currentTarget.value.trim())}
/>
