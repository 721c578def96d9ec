import type { Message } from '$/api/schema';
import { has, t } from '$/i18n/index.svelte';

function nameOr(name: string | null | undefined, seat: number | null): string {
  return name ?? (seat === null ? t('seat.host') : t('seat.player', { number: seat + 1 }));
}

export const senderOf = ({ name, seat }: Message) => nameOr(name, seat);

/** One of the server's notices in words, or null for chat and for kinds that we do not know. */
export function noticeText(message: Message): string | null {
  const { kind, old_name, seat, by_lot = false, by_host = false, by_clock = false } = message;
  if (!has(`notice.${kind}`)) return null;
  const values = {
    name: senderOf(message),
    old: nameOr(old_name, seat),
    by_lot,
    by_host,
    by_clock,
  };
  return t(`notice.${kind}`, values);
}
