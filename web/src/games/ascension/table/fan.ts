// Where each card of a hand lies.

export const CARD_SHAPE = 88 / 63;
/** The least of a card that may show, for a finger and a short name. */
const LEAST_STEP = 46;
const MOST_SPREAD_DEGREES = 14;

export interface Slot {
  left: number;
  top: number;
  degrees: number;
}

/** Fans `count` cards in a box, in more rows of smaller cards if one row would hide too much. */
export function fan(count: number, boxWidth: number, boxHeight: number) {
  const room = boxWidth - 24;
  const full = Math.min((boxHeight * 0.86) / CARD_SHAPE, room / 2.4);
  const perRow = Math.max(2, Math.floor((room - full) / LEAST_STEP) + 1);
  const rows = Math.max(1, Math.ceil(count / perRow));
  const across = Math.ceil(count / rows);
  const width = rows > 1 ? Math.min(full, Math.max(56, (room / across) * 1.05)) : full;
  const step = Math.min(width * 1.04, (room - width) / Math.max(1, across - 1));
  const rowStep = (boxHeight * 0.94) / rows;
  const degrees = Math.min(3, MOST_SPREAD_DEGREES / across) / rows;

  const slots = Array.from({ length: count }, (_, index): Slot => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const fromMiddle = (index % across) - (inRow - 1) / 2;
    const sag = (fromMiddle * step * Math.sin((fromMiddle * degrees * Math.PI) / 180)) / 2;
    return {
      left: (boxWidth - width) / 2 + fromMiddle * step,
      top: boxHeight * 0.04 + row * rowStep + sag,
      degrees: fromMiddle * degrees,
    };
  });
  return { width, step, slots };
}
