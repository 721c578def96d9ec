<!-- A playtest's questions, for each person at this device whose game is over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError, explain } from '$/api/client';
  import type { TableAnswer } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import { seatName } from '$/table/names';
  import AnswerForm from './AnswerForm.svelte';
  import { Answers } from './answers.svelte';
  import { seatsToAsk } from './questions';

  const { table, token }: { table: TableAnswer; token: string | null } = $props();
  const seats = $derived(seatsToAsk(table));
  let tries = $state(0);

  // The table changes with every message, which must not load a form again under someone's hands.
  const load = (seat: number) => untrack(() => Answers.load(table.id, seat, token));
</script>

{#each seats as seat (seat)}
  <div class="questions">
    {#key tries}
      {#await load(seat)}
        <p class="soft">{t('loading')}</p>
      {:then answers}
        <AnswerForm {answers} name={seats.length > 1 ? seatName(table.seats, seat) : null} />
      {:catch error}
        {#if error instanceof ApiError && error.status === 404}
          <p class="soft">{explain(error)}</p>
        {:else}
          <p class="fault" role="alert">{explain(error)}</p>
          <button class="button" onclick={() => (tries += 1)}>{t('problem.retry')}</button>
        {/if}
      {/await}
    {/key}
  </div>
{/each}

<style>
  .questions {
    flex-basis: 100%;
    min-width: 0;
    padding: var(--space-3);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
  }
</style>
