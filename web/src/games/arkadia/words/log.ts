import { t } from '$/i18n/index.svelte';
import { squareName } from '../model/geometry';
import type { ArkadiaPlay } from '../model/play';
import type { Event } from '../schema';
import { cardName, familyName, finishText } from './names';

export function logLine(event: Event, play: ArkadiaPlay): string | null {
  const line = (values = {}, key: string = event.kind) =>
    t(`arkadia.log.${key}`, { name: 'seat' in event ? play.name(event.seat) : '', ...values });
  switch (event.kind) {
    case 'lot':
      return line({ square: squareName(event.at) });
    case 'build':
    case 'surround':
      return line({ card: cardName(event, play), square: squareName(event.cells[0]) });
    case 'camps':
      return line({ camps: event.camps, neutrals: event.neutrals });
    case 'take':
      return line({ card: cardName(event.card, play) });
    case 'draw':
      return event.card ? line({ card: cardName(event.card, play) }, 'draw_seen') : line();
    case 'deploy':
      return line({ square: squareName(event.at) }, event.owner === null ? 'neutral' : 'worker');
    case 'finish':
      return line(finishText(event, play));
    case 'lift':
      return line({ count: event.workers.length });
    case 'castle': {
      const { family, at, prices, covers } = event;
      const values = { family: familyName(family), square: squareName(at), price: prices[family] };
      if (!covers) return line(values);
      if (covers === family) return line(values, 'castle_same');
      return line(
        { ...values, covered: familyName(covers), fallen: prices[covers] },
        'castle_over',
      );
    }
    case 'floor_full':
      return line({ floor: event.floor });
    case 'banner':
      return line({ workers: event.workers, banners: event.banners });
    case 'sell':
    case 'closing_sale':
      return line({ ...event, family: familyName(event.family) });
    case 'pass':
    case 'last_round':
      return line();
    default:
      return null;
  }
}
