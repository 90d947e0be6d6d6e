import { and, inArray, isNull } from 'drizzle-orm';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { lockTableShared } from '../../../platform/trees';
import { places, usableBy } from '../../../schema/places';

const placeArchived = fixedMessage('archived_choice', {
  en: 'This place is archived. Please select another.',
  tr: 'Bu mekân arşivlenmiş. Lütfen başka birini seçin.',
});

/**
 * Checks the places that a record refers to, because a foreign key would also accept another
 * organization's place. A record with no organization may use only shared places. A record may keep
 * the places that it already has, even archived ones.
 */
export async function checkPlaces(
  tx: Transaction,
  organizationId: string | null,
  choices: { path: string; placeId: string }[],
  current: { placeId: string }[] = [],
): Promise<void> {
  await lockTableShared(tx, places);
  const rows = await tx.db
    .select({ id: places.id, status: places.status })
    .from(places)
    .where(
      and(
        inArray(
          places.id,
          choices.map(({ placeId }) => placeId),
        ),
        usableBy(organizationId) ?? isNull(places.organizationId),
      ),
    );
  const statuses = new Map(rows.map(({ id, status }) => [id, status]));

  for (const { path, placeId: id } of choices) {
    if (!statuses.has(id)) throw invalidAt(path, pleaseSelect);
    if (statuses.get(id) === 'ARCHIVED' && !current.some(({ placeId }) => placeId === id))
      throw invalidAt(path, placeArchived);
  }
}
