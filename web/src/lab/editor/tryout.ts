import { api, TranslatedError } from '$/api/client';
import type { CheckedVariant, Created, Tryout, UnplayableVariant } from '$/api/schema';
import { sitDown } from '$/api/session.svelte';
import { go } from '$/browser/router.svelte';
import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';
import { keepTryout } from '$/variants/tryouts';
import type { Draft } from '../draft/draft.svelte';
import { askLab } from '../draft/requests';
import type { Data, Setup } from '../draft/types';

/** Goes to a practice table at which the designer can play this card now. */
export async function tryOut(draft: Draft, row: Data, players: number): Promise<void> {
  const { setup, path, layout, game } = draft;
  const index = draft.rows.indexOf(row);
  // Checked afresh, since the last change may be a moment old, and the id is the server's to make.
  const checked = await askLab<(CheckedVariant & Setup) | UnplayableVariant>(
    `${path}/check`,
    setup,
  );
  if (!('components' in checked)) {
    throw new TranslatedError(t('lab.unplayable', { message: checked.fault }));
  }
  const fault = checked.faults.find((each) => each.players === players);
  if (fault) throw new TranslatedError(t('lab.unplayable_by', fault));
  const { id, name } = (checked.components[layout.table] as Data[])[index];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const opening = await askLab<Tryout>(`${path}/tryout`, { ...setup, players, element: id, seed });
  const body = { ...opening, name: settings.name };
  const table = await sitDown(() => api<Created>('/records/practice', body));
  keepTryout(table.id, { card: String(name), back: `/lab/${game.id}?card=${index}` });
  go(`/t/${table.id}`);
}
