// Moving the focus about the table with the arrow keys.

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much more a step off the arrow's line costs than one along it. */
const SIDEWAYS_COST = 2.5;

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(from: Element, among: HTMLElement[], [dx, dy]: [number, number]) {
  const [x0, y0] = centre(from);
  const ahead = among.flatMap((element) => {
    const [x, y] = centre(element);
    const along = (x - x0) * dx + (y - y0) * dy;
    const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
    return along > 8 ? [{ element, cost: along + aside * SIDEWAYS_COST }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** Follows an arrow key: round the hand, between the targets, or else to whatever lies that way. */
export function steer(table: HTMLElement, key: string): boolean {
  const arrow = ARROWS[key];
  if (!arrow) return false;
  const all = (selector: string) =>
    [...table.querySelectorAll<HTMLElement>(selector)].filter((one) => !one.closest('[inert]'));
  const from = document.activeElement as HTMLElement;
  const hand = all('[data-card]');
  const targets = all('[data-target]');
  if (!table.contains(from)) (targets[0] ?? hand[0] ?? all('button')[0])?.focus();
  else if (arrow[0] && hand.includes(from)) {
    hand.at((hand.indexOf(from) + arrow[0]) % hand.length)?.focus();
  } else {
    const others = all('button').filter((one) => !hand.includes(from) || !hand.includes(one));
    const among = targets.length ? targets : others;
    (nearest(from, among, arrow) ?? (targets.includes(from) ? from : targets[0]))?.focus();
  }
  return true;
}
