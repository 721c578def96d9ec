// The game's things and payouts in the player's language.

import { has, list, t } from '$/i18n/index.svelte';
import type { ArkadiaPlay, Family } from '../model/play';
import type { Card, Payout, WaitingBuilding } from '../schema';

const BRIEF = 10;

export const familyName = (family: Family) => t(`arkadia.family.${family}`);

/** A variant that renames a building, or adds one, is shown in its own words. */
export function buildingName(id: string, play: ArkadiaPlay): string {
  const name = play.components.buildings.find((building) => building.id === id)?.name ?? id;
  const key = `arkadia.building.${id}`;
  return has(key) && name.toLowerCase().replace(' ', '_') === id ? t(key) : name;
}

/** Names short enough for words that lie over the board. */
export const briefName = (play: ArkadiaPlay) => (seat: number) => {
  const letters = [...new Intl.Segmenter().segment(play.name(seat))].map(({ segment }) => segment);
  return letters.length > BRIEF ? `${letters.slice(0, BRIEF - 1).join('')}…` : letters.join('');
};

export const cardName = ({ building, family }: Card, play: ArkadiaPlay) =>
  t('arkadia.card', { building: buildingName(building, play), family: familyName(family) });

/** The key of the words that sum up the rules in play. */
export const rulesKey = ({ view }: ArkadiaPlay) =>
  `arkadia.rules.${view.waiting ? 'returning_waits' : view.rules}`;

export function finishText(
  finish: Payout | WaitingBuilding,
  play: ArkadiaPlay,
  nameOf = play.name.bind(play),
) {
  const earners = finish.seals.flatMap((count, seat) =>
    count ? [t('arkadia.earner', { name: nameOf(seat), count })] : [],
  );
  if ('finisher_seals' in finish && finish.finisher_seals) {
    earners.push(t('arkadia.earner.builder', { count: finish.finisher_seals }));
  }
  return { card: cardName(finish, play), earners: list(earners), paid: earners.length };
}

/** What a surrounded building will pay, and whether there is still time. */
export function owedText(
  waiting: WaitingBuilding,
  play: ArkadiaPlay,
  nameOf?: (seat: number) => string,
) {
  const { turns_left, phase } = play.view;
  const when = turns_left === null ? 'next' : 'last_round';
  return t(`arkadia.owed.${phase === 'over' ? 'never' : when}`, finishText(waiting, play, nameOf));
}

/** For a deployment of the mover's. After one on the game's last turn, nobody builds. */
export const surroundText = (
  waiting: WaitingBuilding,
  play: ArkadiaPlay,
  nameOf?: (seat: number) => string,
) =>
  t('arkadia.surrounds', {
    card: cardName(waiting, play),
    owed: play.view.turns_left === 0 ? t('arkadia.owed.never') : owedText(waiting, play, nameOf),
  });
