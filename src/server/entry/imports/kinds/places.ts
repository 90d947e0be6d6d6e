import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Values } from '../../../../shared/console/imports/kinds';
import { newPlaceInput } from '../../../../shared/catalogue/places/schemas';
import { localeOf, LOCALES } from '../../../../shared/language';
import { fold } from '../../../../shared/text';
import { createPlace, updatePlace } from '../../../domains/catalogue/places/edit-place';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter, inOrderOf } from '../../../platform/lists';
import { destinations } from '../../../schema/destinations';
import { places } from '../../../schema/places';
import { changesBy } from '../changes';
import {
  type Applied,
  byRules,
  differs,
  type ExportedRow,
  type Importer,
  overlaid,
  positionIn,
  rowByRow,
} from '../importer';
import { destinationIdOf, idOf, textFor } from '../look-up';

const keyFor = (destinationId: string | undefined, name = ''): string =>
  `${destinationId} ${fold(name).replace(/ +/g, ' ')}`;

async function apply(tx: Transaction, values: Values<'places'>): Promise<Applied> {
  const { name, description, address } = values;
  const destinationId = await destinationIdOf(tx, 'destination', values.destination);
  const organizationId =
    (await idOf(tx, 'organization', 'organization', values.organization)) ?? organizationIdOf(tx);
  const isCalled = sql`exists (select from jsonb_each(${places.content}) where fold(regexp_replace(value ->> 'name', ' +', ' ', 'g')) = fold(${name}))`;
  // A supplier's row that names no owner may be about a shared place.
  const isTheirs = or(
    organizationId ? eq(places.organizationId, organizationId) : undefined,
    values.organization ? undefined : isNull(places.organizationId),
  );
  const [stored] = await tx.db
    .select()
    .from(places)
    .where(and(filter(places.destinationId, destinationId), isCalled, isTheirs))
    .orderBy(places.organizationId, places.createdAt)
    .limit(1);

  const locale =
    values.locale ??
    LOCALES.find((each) => fold(stored?.content[each]?.name ?? '') === fold(name)) ??
    localeOf(tx.language);
  const before = {
    content: stored?.content ?? {},
    contentLanguage: stored?.contentLanguage ?? locale,
    organizationId: stored ? stored.organizationId : organizationId,
    categoryId: stored?.categoryId,
    address: stored?.address,
    position: stored?.position,
    destinationId,
  };
  const texts = overlaid({ name, ...before.content[locale] }, { name, description });
  const cells = {
    address,
    position: positionIn(values),
    content: { ...before.content, [locale]: texts },
    categoryId: await idOf(tx, 'placeCategory', 'category', values.category, stored?.categoryId),
  };
  const input = byRules(newPlaceInput, overlaid(before, cells));
  // A place is found by its name in any language.
  const wrote = [name, ...LOCALES.map((each) => before.content[each]?.name)].map((each) =>
    keyFor(destinationId, each),
  );
  if (!stored) return createPlace(tx, input).then(() => ({ outcome: 'CREATED', wrote }));
  if (!differs(input, before)) return { outcome: 'UNCHANGED' };

  const inItsLanguage = async (): Promise<ExportedRow<'places'>[]> => {
    const [row] = await tx.db.select().from(places).where(eq(places.id, stored.id));
    const [exported] = await placeImporter.exportRows(tx, [stored.id]);
    return [{ ...exported, name: null, description: null, ...row?.content[locale] }];
  };
  const changes = await changesBy(tx, 'places', inItsLanguage, () =>
    updatePlace(tx, stored.id, { ...input, version: stored.version }),
  );
  return { outcome: 'UPDATED', changes, wrote };
}

export const placeImporter: Importer<'places'> = {
  keyOf: ({ name, destination, organization }) => [name, destination, organization],
  readsOf: ({ named: { destination, name } }) => [keyFor(destination, name)],
  example: {
    name: 'Example Cave Hotel',
    destination: 'Nevşehir',
    category: 'Hotel',
    address: 'Example Street 1',
    latitude: 38.6431,
    longitude: 34.8289,
    locale: 'EN',
  },
  apply: rowByRow<'places'>(apply),

  async exportRows(tx, ids) {
    const rows = [];
    const selected = await tx.db
      .select({ row: places, destination: destinations.code })
      .from(places)
      .innerJoin(destinations, eq(destinations.id, places.destinationId))
      .where(inArray(places.id, ids))
      .orderBy(inOrderOf(places.id, ids));
    for (const { row, destination } of selected) {
      const { contentLanguage: locale, address } = row;
      const category = await textFor(tx, 'placeCategory', row.categoryId);
      rows.push({
        ...row.content[locale],
        ...row.position,
        locale,
        address,
        destination,
        category,
        organization: await textFor(tx, 'organization', row.organizationId),
      });
    }
    return rows;
  },
};
