import { and, eq, isNull } from 'drizzle-orm';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { forbidden } from '../../../platform/refusal';
import { within } from '../../../platform/trees';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { places } from '../../../schema/places';
import { MOST_IN_A_FACT, type Facts } from '../translation/facts';
import { categoriesOf, getDestination } from './queries';

/** Only shared places are named: the text is for the public. */
export async function destinationFacts(
  tx: Transaction,
  id: string,
  locale: Locale,
): Promise<Facts> {
  const { name, ancestors, canEdit } = await getDestination(tx, id);
  if (!canEdit) throw forbidden();

  const placeName = translated(places, 'name', locale);
  const sights = await tx.db
    .select({ name: placeName })
    .from(places)
    .where(
      and(
        within(places.destinationId, destinations, id),
        isNull(places.organizationId),
        eq(places.status, 'ACTIVE'),
      ),
    )
    .orderBy(alphabetical(placeName))
    .limit(MOST_IN_A_FACT);
  const names = (rows: { name: string }[]): string[] => rows.map((row) => row.name);

  return {
    name,
    details: {
      location: names(ancestors).reverse(),
      thingsToDo: names(await categoriesOf(tx, id, locale)),
      places: names(sights),
    },
  };
}
