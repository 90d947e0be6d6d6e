import { isDeepStrictEqual } from 'node:util';
import { and, arrayContains, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { formatInstant } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { enclosingSpan, overlaps } from '../../../../shared/offer/resources/fleet';
import {
  CREW_FIELDS,
  type NewResourceInput,
  type ResourceFields,
} from '../../../../shared/offer/resources/schemas';
import { inE164 } from '../../../../shared/phone';
import { isCrew } from '../../../../shared/resource-kinds';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, conflictAt, invalidAt, onConstraint } from '../../../platform/refusal';
import { products } from '../../../schema/products';
import {
  resourceClaims,
  resourceNeeds,
  type ResourceRow,
  resources,
  resourceUses,
} from '../../../schema/resources';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { absencesOf, storeAbsences } from './absences';
import { loadFleet, lockResources } from './fleet';
import { findResource, staffOf } from './queries';
import { refit } from './refit';

const MOST_RESOURCES = 1000;

const nameTaken = fixedMessage('resource_name_taken', {
  en: 'Another resource of this kind has this name.',
  tr: 'Aynı türde bu adla başka bir kaynak var.',
});
const userTaken = fixedMessage('resource_user_taken', {
  en: 'This staff member already signs in as another resource of this kind.',
  tr: 'Bu personel aynı türde başka bir kaynak olarak giriş yapıyor.',
});
const notStaff = fixedMessage('unknown_staff', {
  en: 'Choose one of the organization’s staff',
  tr: 'Kuruluşun personelinden birini seçin',
});
const kindIsFixed = fixedMessage('resource_keeps_its_kind', {
  en: 'A resource cannot change its kind. Add a new one instead.',
  tr: 'Bir kaynağın türü değiştirilemez. Bunun yerine yenisini ekleyin.',
});
const tooMany = fixedMessage('too_many_resources', {
  en: `An organization can have at most ${MOST_RESOURCES} resources.`,
  tr: `Bir kuruluşun en fazla ${MOST_RESOURCES} kaynağı olabilir.`,
});
const hasRuns = fixedMessage('in_use', {
  en: 'This resource has been on runs, so it cannot be deleted. Switch it off instead.',
  tr: 'Bu kaynak seferlerde kullanıldığı için silinemez. Bunun yerine kullanıma kapatın.',
});
const isLastOfNeed = defineMessage<{ product: string }>('in_use', {
  en: ({ product }) =>
    `“${product}” needs this resource and has no other. Change what it needs first.`,
  tr: ({ product }) => `“${product}” yalnızca bu kaynağı kullanıyor. Önce ihtiyacını değiştirin.`,
});
const isPlanned = defineMessage<{ run: string; at: string; timeZone: string }>('resource_planned', {
  en: ({ run, at, timeZone }) =>
    `It is on the run “${run}” (${formatInstant(at, 'en', timeZone)}). Take it off that run first.`,
  tr: ({ run, at, timeZone }) =>
    `“${run}” seferinde kullanılıyor (${formatInstant(at, 'tr', timeZone)}). Önce o seferden çıkarın.`,
});

/** The history cannot be rewritten, so it knows crew by their initials, and holds none of their details. */
export function nameInHistory({ kind, name }: ResourceRow): string {
  return isCrew(kind) ? name.replace(/(\S)\S*/gu, '$1.') : name;
}

async function snapshot(tx: Transaction, row: ResourceRow): Promise<Snapshot> {
  const { kind, capacity, maxWeight, plate, languages, phone, email, userId } = row;
  const { firstName, lastName, sex, nationality, identityNumber } = row;
  const absences = await absencesOf(tx, row);
  return {
    [isCrew(kind) ? 'crewName' : 'name']: row.name,
    ...{ kind, capacity, maxWeight, plate, languages, phone, email, userId },
    ...{ firstName, lastName, sex, nationality, identityNumber },
    ...{ timeZone: row.timeZone, weeklyDaysOff: row.weeklyDaysOff, active: row.active },
    absences: absences.map(({ note, ...absence }) => absence),
    absenceNotes: absences.flatMap(({ note }) => note ?? []),
  };
}

export const resourceKind: RecordKind<typeof resources> = {
  table: resources,
  async lock(tx, id) {
    await lockResources(tx, (await findResource(tx, id)).organizationId);
    return findResource(tx, id);
  },
  about: (row) => ({
    subject: 'Resource',
    id: row.id,
    name: nameInHistory(row),
    organizationId: row.organizationId,
  }),
  snapshot,
  personal: [
    'crewName',
    'phone',
    'absenceNotes',
    ...CREW_FIELDS.filter((name) => name !== 'languages'),
  ],
  constraints: [
    onConstraint('resources_name_taken', () => conflictAt('name', nameTaken)),
    onConstraint('resources_user_taken', () => conflictAt('userId', userTaken)),
  ],
};

type Columns = Omit<ResourceRow, 'id' | 'createdAt' | 'updatedAt' | 'version'>;

async function columnsOf(
  tx: Transaction,
  { absences, ...fields }: ResourceFields,
  { organizationId, timeZone }: Pick<ResourceRow, 'organizationId' | 'timeZone'>,
): Promise<Columns> {
  if (fields.userId && !(await staffOf(tx, { organizationId, userId: fields.userId })))
    throw invalidAt('userId', notStaff);
  return {
    ...fields,
    organizationId,
    plate: fields.plate?.toUpperCase() ?? null,
    phone: fields.phone && inE164(fields.phone),
    timeZone: fields.timeZone ?? timeZone,
  };
}

export async function createResource(tx: Transaction, input: NewResourceInput): Promise<string> {
  const organizationId = await chosenOrganization(tx, input.organizationId);
  await lockResources(tx, organizationId);
  if (
    (await tx.db.$count(resources, eq(resources.organizationId, organizationId))) >= MOST_RESOURCES
  )
    throw conflict(tooMany);
  const columns = await columnsOf(tx, input, { organizationId, timeZone: tx.settings.timeZone });
  const row = await createRecord(tx, resourceKind, columns, (created) =>
    storeAbsences(tx, created, input.absences),
  );
  return row.id;
}

/** Refuses to take a resource away from under a run that is still to come. */
export async function checkRunsStand(tx: Transaction, row: ResourceRow): Promise<void> {
  const { id, organizationId, timeZone } = row;
  const coming = await tx.db
    .select()
    .from(resourceUses)
    .where(
      and(
        eq(resourceUses.resourceId, id),
        isNotNull(resourceUses.runId),
        gt(resourceUses.endsAt, tx.now),
      ),
    )
    .orderBy(resourceUses.startsAt);
  if (coming.length === 0) return;
  const runs = coming.map((use) => ({
    ...use,
    start: use.startsAt.getTime(),
    end: use.endsAt.getTime(),
  }));
  const { blocks } = await loadFleet(tx, organizationId, enclosingSpan(runs));
  const away = blocks.filter(({ resourceId, runId }) => resourceId === id && !runId);
  const run = runs.find((each) => !row.active || away.some((block) => overlaps(block, each)));
  if (run)
    throw conflict(isPlanned({ run: run.runName ?? '', at: run.startsAt.toISOString(), timeZone }));
}

async function roomOf(tx: Transaction, row: ResourceRow): Promise<unknown> {
  const { capacity, active, timeZone, weeklyDaysOff } = row;
  const absences = (await absencesOf(tx, row)).map(({ kind, note, ...when }) => when);
  return { capacity, active, timeZone, weeklyDaysOff, absences };
}

export async function updateResource(
  tx: Transaction,
  id: string,
  input: ResourceFields & { version: number },
): Promise<void> {
  let roomBefore: unknown;
  const { after } = await updateRecord(
    tx,
    resourceKind,
    id,
    input,
    async (row) => {
      if (input.kind !== row.kind) throw conflictAt('kind', kindIsFixed);
      roomBefore = await roomOf(tx, row);
      return columnsOf(tx, input, row);
    },
    (row) => storeAbsences(tx, row, input.absences),
  );
  if (!isDeepStrictEqual(roomBefore, await roomOf(tx, after))) {
    await checkRunsStand(tx, after);
    await refit(tx, { organizationId: after.organizationId, resourceIds: [id] });
  }
}

/** The needs and the claims that list it go on with their other resources. */
export async function deleteResource(tx: Transaction, id: string): Promise<void> {
  const { organizationId } = await findResource(tx, id);
  const listsIt = (table: typeof resourceNeeds | typeof resourceClaims): ReturnType<typeof and> =>
    and(eq(table.organizationId, organizationId), arrayContains(table.resourceIds, [id]));
  let others: string[] = [];
  await deleteRecord(tx, resourceKind, id, async () => {
    const onRuns = and(eq(resourceUses.resourceId, id), isNotNull(resourceUses.runId));
    if ((await tx.db.$count(resourceUses, onRuns)) > 0) throw conflict(hasRuns);
    const needs = await tx.db
      .select({ resourceIds: resourceNeeds.resourceIds, product: products.name })
      .from(resourceNeeds)
      .innerJoin(products, eq(products.id, resourceNeeds.productId))
      .where(listsIt(resourceNeeds));
    const bereft = needs.find(({ resourceIds }) => resourceIds.length === 1);
    if (bereft) throw conflict(isLastOfNeed({ product: bereft.product }));
    others = needs.flatMap(({ resourceIds }) => resourceIds);
  });
  const resourceIds = sql`array_remove(resource_ids, ${id})`;
  await tx.db
    .update(resourceNeeds)
    .set({ resourceIds, version: sql`version + 1` })
    .where(listsIt(resourceNeeds));
  await tx.db
    .update(resourceClaims)
    .set({ resourceIds })
    .where(and(listsIt(resourceClaims), gt(resourceClaims.endsAt, tx.now)));
  await refit(tx, { organizationId, resourceIds: others });
}
