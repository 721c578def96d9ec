<!-- Notifies a player who has the table open, but is looking elsewhere. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableAnswer } from '$/api/types';
  import { dismissNotices, notify } from '$/browser/notifications';
  import { t } from '$/i18n/index.svelte';

  const { table }: { table: TableAnswer } = $props();
  const dismiss = () => void dismissNotices().catch(() => {});
  const myTurn = ({ seats, to_move }: TableAnswer) =>
    to_move !== null && seats[to_move].mine && !seats[to_move].left;

  /** How things stood when the page opened is no news: a push may have told of it already. */
  let before = untrack(() => table);

  function news(): string | null {
    if (myTurn(table)) return myTurn(before) ? null : t('prompt.your_turn');
    const began = before.status === 'waiting' && table.status === 'playing';
    return began && table.seats.some((seat) => seat.mine) ? t('notification.started') : null;
  }

  $effect(() => untrack(dismiss));

  $effect(() => {
    const { game } = table;
    const version = before.status === 'waiting' ? 0 : table.version; // as in a push
    untrack(() => {
      const title = news();
      if (title) void notify(title, t(`${game}.title`), version).catch(() => {});
      before = table;
    });
  });
</script>

<svelte:window onfocus={dismiss} />
