<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { change } from '$/settings.svelte';
  import type { Task } from '$/ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { limit } from './limits.svelte';

  const { connection, seat, task }: { connection: Connection; seat: number; task: Task } = $props();
  // Derived, so that news from the table does not overwrite a name while it is typed.
  const name = $derived(connection.table.seats[seat].name ?? '');

  function rename(typed: string) {
    void task.run(async () => {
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
