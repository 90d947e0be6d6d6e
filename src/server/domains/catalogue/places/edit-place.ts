import { and, eq } from 'drizzle-orm';
import { entryStates, type EntryAction } from '../../../../shared/catalogue/dictionaries/states';
import {
  placeContent,
  type NewPlaceInput,
  type PlaceInput,
} from '../../../../shared/catalogue/places/schemas';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf, owned } from '../../../platform/actor';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import {
  checkVersion,
  conflict,
  forbidden,
  found,
  notFound,
  refuseIfUsed,
} from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { lockTable } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import { placeCategories } from '../../../schema/dictionaries';
import { organizations } from '../../../schema/organizations';
import { places, type PlaceRow } from '../../../schema/places';
import { aboutEntry, checkChoice } from '../dictionaries/dictionary';
import { publishedDestination } from '../dictionaries/published-destination';
import { getPlace } from './queries';

const usedElsewhere = fixedMessage('in_use', {
  en: 'This place is in use, so it cannot be given to an organization.',
  tr: 'Bu mekân kullanımda olduğu için bir kuruluşa devredilemez.',
});

async function lockPlace(tx: Transaction, id: string): Promise<PlaceRow> {
  if (!(await getPlace(tx, id)).canEdit) throw forbidden();
  return found(
    await tx.db
      .select()
      .from(places)
      .where(and(eq(places.id, id), owned(tx, places.organizationId)))
      .for('update'),
  );
}

export const placeMachine: Machine<PlaceRow, EntryAction> = {
  subject: 'Place',
  states: entryStates,
  table: places,
  lock: lockPlace,
  about: (row) => aboutEntry('Place', row),
};

/** Checks what the place refers to, and gives its owner. */
async function checkPlace(
  tx: Transaction,
  input: NewPlaceInput,
  row?: PlaceRow,
): Promise<string | null> {
  await publishedDestination(tx, input.destinationId);
  await checkChoice(tx, placeCategories, {
    path: 'categoryId',
    id: input.categoryId,
    current: row?.categoryId,
  });

  const ownerId = input.organizationId ?? organizationIdOf(tx);
  if (
    ownerId &&
    !(await tx.db.$count(
      organizations,
      and(eq(organizations.id, ownerId), owned(tx, organizations.id)),
    ))
  )
    throw notFound();
  return ownerId;
}

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const record = await getPlace(tx, id);
  const { category, destination, organization, address, position } = record;
  return {
    category: category.name,
    destination: destination.name,
    organization: organization?.name,
    address,
    position,
    ...contentSnapshot(record),
  };
}

export async function createPlace(tx: Transaction, input: NewPlaceInput): Promise<string> {
  const organizationId = await checkPlace(tx, input);
  const values = {
    ...input,
    ...contentToStore(placeContent, input),
    ...created(tx),
    organizationId,
    status: entryStates.initial,
  };
  const row = found(await tx.db.insert(places).values(values).returning());
  await recordHistory(tx, aboutEntry('Place', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updatePlace(tx: Transaction, id: string, input: PlaceInput): Promise<void> {
  // Only an admin can change the owner, and no new use may slip in meanwhile.
  if (organizationIdOf(tx) === null) await lockTable(tx, places);
  const row = await lockPlace(tx, id);
  checkVersion(row, input);
  const organizationId = await checkPlace(tx, input, row);
  if (organizationId && organizationId !== row.organizationId) {
    const uses = await findUses(tx, 'Place', id);
    if (uses.length > 0)
      throw conflict(usedElsewhere, [{ path: 'organizationId', message: usedElsewhere }, ...uses]);
  }

  const before = await snapshot(tx, id);
  const changes = {
    ...input,
    ...contentToStore(placeContent, input, row),
    ...edited(tx, row),
    organizationId,
  };
  await tx.db.update(places).set(changes).where(eq(places.id, id));

  // An entry that names two organizations is for admins alone.
  const isHandedOver = organizationId !== row.organizationId;
  const about = aboutEntry('Place', {
    ...row,
    ...changes,
    organizationId: isHandedOver ? null : organizationId,
  });
  await recordHistory(tx, about, { action: 'update', before, after: await snapshot(tx, id) });
}

export async function deletePlace(tx: Transaction, id: string): Promise<void> {
  const row = await lockPlace(tx, id);
  refuseIfUsed(await findUses(tx, 'Place', id));
  await recordHistory(tx, aboutEntry('Place', row), {
    action: 'delete',
    before: await snapshot(tx, id),
  });
  await tx.db.delete(places).where(eq(places.id, id));
}
