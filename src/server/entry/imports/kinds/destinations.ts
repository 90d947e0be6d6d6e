import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { newDestinationInput } from '../../../../shared/catalogue/destinations/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { fold } from '../../../../shared/text';
import {
  createDestination,
  updateDestination,
} from '../../../domains/catalogue/destinations/edit-destination';
import { destinationMachine } from '../../../domains/catalogue/destinations/machine';
import { categoriesOf } from '../../../domains/catalogue/destinations/queries';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { within } from '../../../platform/trees';
import { flatMapYielding, yieldingToRequests } from '../../../platform/yield-to-requests';
import { type DestinationRow, destinations } from '../../../schema/destinations';
import { changesBetween, changesBy } from '../changes';
import {
  type Applied,
  byRules,
  differs,
  type Importer,
  overlaid,
  positionIn,
  type ReadRow,
  rowByRow,
} from '../importer';
import { choose, destinationIdOf, withPlateCode } from '../look-up';

type Row = ReadRow<'destinations'>;

const othersPlate = defineMessage<{ name: string; code: string }>('plate_code_of_another', {
  en: ({ name, code }) => `This is the plate code of ${name}. To rename it, write ${code}`,
  tr: ({ name, code }) => `Bu, ${name} ilinin plaka kodu. Adını değiştirmek için ${code} yazın`,
});

const statusStays = fixedMessage('status_stays', {
  en: 'An import does not change the status of a stored destination',
  tr: 'Aktarım, kayıtlı bir destinasyonun durumunu değiştirmez',
});

const TYPE_BELOW: Partial<Record<DestinationRow['type'], DestinationRow['type']>> = {
  COUNTRY: 'PROVINCE',
  PROVINCE: 'CITY',
  STATE: 'CITY',
};

/** A licence-plate code is read as a province's code only in a row that names no parent. */
function codeIn({ code, parent }: Values<'destinations'>): string | undefined {
  return (code && (parent ? code : withPlateCode(code)))?.toUpperCase();
}

async function findStored(
  tx: Transaction,
  values: Values<'destinations'>,
): Promise<DestinationRow | undefined> {
  const code = codeIn(values);
  const first = async (where: SQL | undefined): Promise<DestinationRow | undefined> =>
    (await tx.db.select().from(destinations).where(where).limit(1))[0];
  if (code) return first(eq(destinations.code, code));
  const parentId = await destinationIdOf(tx, 'parent', values.parent);
  const isThere = parentId ? eq(destinations.parentId, parentId) : undefined;
  const bySecondId =
    values.secondaryId &&
    (await first(and(eq(destinations.secondaryId, values.secondaryId), isThere)));
  if (bySecondId) return bySecondId;
  const namesakes = await tx.db
    .select()
    .from(destinations)
    .where(and(isThere, sql`fold(${destinations.name}) = fold(${values.name})`));
  return namesakes.length > 0
    ? choose(
        namesakes.map((row) => ({ ...row, names: [row.name] })),
        'name',
        values.name,
      )
    : undefined;
}

/** Makes a code for a row that has none, from the parent's code and the row's name. */
async function newCode(tx: Transaction, name: string, parent?: DestinationRow): Promise<string> {
  const stem = [parent?.code, fold(name).replace(/[^a-z\d]+/g, '-')]
    .filter(Boolean)
    .join('-')
    .toUpperCase()
    .slice(0, 27);
  for (let number = 1; ; number++) {
    const code = number === 1 ? stem : `${stem}-${number}`;
    if ((await tx.db.$count(destinations, eq(destinations.code, code))) === 0) return code;
  }
}

/** The keys under which `findStored` and `destinationIdOf` look for a row's destination and its parent. */
function readsOf({ values }: Row): string[] {
  const { name, secondaryId, parent } = values;
  const parents = parent?.split(/[>›]/).flatMap((part) => [part.trim(), withPlateCode(part)]) ?? [];
  const code = codeIn(values);
  const own = [name, ...(secondaryId ? [`#${secondaryId}`] : [])];
  const under = parents.flatMap((above) => own.map((each) => `${above} > ${each}`));
  return [...parents, ...(code ? [code] : parent ? under : own)].map(fold);
}

/** Every key under which these destinations are found now. */
async function keysOf(tx: Transaction, where: SQL | undefined): Promise<string[]> {
  const above = alias(destinations, 'above');
  const { code, name, secondaryId } = destinations;
  const rows = await tx.db
    .select({ code, name, secondaryId, parentCode: above.code, parentName: above.name })
    .from(destinations)
    .leftJoin(above, eq(above.id, destinations.parentId))
    .where(where);
  return rows.flatMap((row) => {
    const own = [row.name, ...(row.secondaryId ? [`#${row.secondaryId}`] : [])];
    const under = [row.parentCode, row.parentName].flatMap((parent) =>
      parent ? own.map((each) => `${parent} > ${each}`) : [],
    );
    return [row.code, ...own, ...under].map(fold);
  });
}

async function apply(tx: Transaction, values: Values<'destinations'>): Promise<Applied> {
  const { name, type, secondaryId, timeZone } = values;
  const stored = await findStored(tx, values);
  // A column of row numbers would otherwise rename the provinces.
  if (
    stored &&
    /^\d+$/.test(values.code ?? '') &&
    stored.code !== values.code &&
    fold(stored.name) !== fold(name)
  )
    throw invalidAt('code', othersPlate({ name: stored.name, code: stored.code }));
  const cells = {
    name,
    type,
    secondaryId,
    timeZone,
    position: positionIn(values),
    parentId: await destinationIdOf(tx, 'parent', values.parent, stored?.parentId),
  };
  if (stored) {
    const { id, version, code, content, contentLanguage, parentId, position } = stored;
    const before = {
      code,
      content,
      contentLanguage,
      parentId,
      position,
      name: stored.name,
      type: stored.type,
      secondaryId: stored.secondaryId,
      timeZone: stored.timeZone,
    };
    const { categoryIds, ...input } = byRules(newDestinationInput, overlaid(before, cells));
    const status = changesBetween(
      tx,
      'destinations',
      { status: stored.status },
      { status: values.status },
    );
    if (status.length > 0)
      return {
        outcome: 'REFUSED',
        faults: [{ path: 'status', message: statusStays }],
        changes: status,
      };
    if (!differs(input, before)) return { outcome: 'UNCHANGED' };

    // A move or a new name changes how those below it are found, and where they may be moved.
    const isAlone = input.parentId === parentId && input.name === stored.name;
    const isTouched = isAlone ? eq(destinations.id, id) : within(destinations.id, destinations, id);
    const formerKeys = await keysOf(tx, isTouched);
    const kept = (await categoriesOf(tx, id)).map((each) => each.id);
    const changes = await changesBy(
      tx,
      'destinations',
      () => destinationImporter.exportRows(tx, [id]),
      () => updateDestination(tx, id, { ...input, version, categoryIds: kept }),
    );
    return {
      outcome: 'UPDATED',
      changes,
      wrote: [...formerKeys, ...(await keysOf(tx, isTouched))],
    };
  }

  // A row with nothing but a name is refused, because it may be a total or a note below the table.
  if (!cells.parentId && !values.code && !type) throw invalidAt('parent', isRequired);
  const [parent] = cells.parentId
    ? await tx.db.select().from(destinations).where(eq(destinations.id, cells.parentId))
    : [];
  const defaults = {
    ...cells,
    code: codeIn(values) ?? (await newCode(tx, name, parent)),
    type: type ?? (parent && TYPE_BELOW[parent.type]) ?? 'NONE',
    timeZone: timeZone ?? parent?.timeZone ?? tx.settings.timeZone,
  };
  const id = await createDestination(tx, byRules(newDestinationInput, defaults));
  const status =
    values.status ??
    (tx.actor.ability.can('publish', 'Destination') && parent?.status !== 'DRAFT'
      ? 'PUBLISHED'
      : 'DRAFT');
  if (status !== 'DRAFT') await runAction(tx, destinationMachine, id, 'submit');
  if (status === 'PUBLISHED') await runAction(tx, destinationMachine, id, 'publish');
  return { outcome: 'CREATED', wrote: await keysOf(tx, eq(destinations.id, id)) };
}

export const destinationImporter: Importer<'destinations'> = {
  keyOf: (values) => (values.code ? [codeIn(values)] : [values.parent, values.name]),
  otherKeyOf: ({ code, parent, secondaryId }) =>
    secondaryId && !code ? ['id', parent, secondaryId] : undefined,
  readsOf,
  example: {
    code: 'TR-50-URGUP',
    name: 'Ürgüp',
    type: 'CITY',
    parent: 'TR-50',
    latitude: 38.6314,
    longitude: 34.9119,
  },
  apply: rowByRow<'destinations'>(apply),

  /** A parent that is in the file comes before its children, wherever it stands. */
  async arrange(rows) {
    const yieldIfDue = yieldingToRequests();
    const byName = new Map<string, Row>();
    const byCode = new Map<string | undefined, Row>();
    for (const row of rows) {
      await yieldIfDue();
      const name = fold(row.values.name);
      if (!byName.has(name)) byName.set(name, row);
      byCode.set(codeIn(row.values), row);
    }
    const parentOf = ({ values: { parent } }: Row): Row | undefined =>
      parent
        ? (byCode.get(withPlateCode(parent).toUpperCase()) ?? byName.get(fold(parent)))
        : undefined;
    function depthOf(row: Row): number {
      const line = new Set([row]);
      for (let above = parentOf(row); above && !line.has(above); above = parentOf(above))
        line.add(above);
      return line.size;
    }
    const placed = await flatMapYielding(rows, (row) => [{ row, depth: depthOf(row) }]);
    return placed.sort((a, b) => a.depth - b.depth).map(({ row }) => row);
  },

  async exportRows(tx, ids) {
    const above = alias(destinations, 'above');
    const rows = await tx.db
      .select({ row: destinations, parent: above.code })
      .from(destinations)
      .leftJoin(above, eq(above.id, destinations.parentId))
      .where(inArray(destinations.id, ids))
      .orderBy(inOrderOf(destinations.id, ids));
    return rows.map(({ row, parent }) => ({ ...row, ...row.position, parent }));
  },
};
