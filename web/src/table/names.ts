import type { Rating, Seat } from '$/api/schema';
import { has, t } from '$/i18n/index.svelte';

/** A bot that the server's operator added has no message, and goes by its own name. */
export const botName = (bot: string) => (has(`bot.${bot}`) ? t(`bot.${bot}`) : bot);

/** A question mark shows that it rests on few games. */
export const ratingText = ({ rating, provisional }: Rating) => `${rating}${provisional ? '?' : ''}`;

export function seatName(seats: Pick<Seat, 'kind' | 'name' | 'bot'>[], seat: number): string {
  const { kind, name, bot } = seats[seat];
  if (name) return name;
  if (kind === 'open') return t('seat.open');
  if (kind === 'person' || bot === null) return t('seat.player', { number: seat + 1 });
  const alike = seats.filter((other) => other.kind === 'bot' && other.bot === bot);
  return alike.length > 1 ? `${botName(bot)} ${alike.indexOf(seats[seat]) + 1}` : botName(bot);
}
