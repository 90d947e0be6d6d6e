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
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, forbidden, found, notFound, refuseIfUsed } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { lockTable } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import { placeCategories } from '../../../schema/dictionaries';
import { organizations } from '../../../schema/organizations';
import { places, type PlaceRow } from '../../../schema/places';
import { aboutEntry, checkChoice } from '../dictionaries/dictionary';
import { publishedDestination } from '../dictionaries/published-destination';
import { ownPlaceEdited } from './domain-events';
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

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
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

const placeKind: RecordKind<typeof places> = {
  table: places,
  lock: lockPlace,
  about(row, before = row) {
    // The history entry of a change of owner names two organizations, so only admins may read it.
    const isHandedOver = row.organizationId !== before.organizationId;
    return aboutEntry('Place', isHandedOver ? { ...row, organizationId: null } : row);
  },
  snapshot,
};

export async function createPlace(tx: Transaction, input: NewPlaceInput): Promise<string> {
  const organizationId = await checkPlace(tx, input);
  const row = await createRecord(tx, placeKind, {
    ...input,
    ...(await contentToStore(placeContent, input)),
    organizationId,
    status: entryStates.initial,
  });
  return row.id;
}

export async function updatePlace(tx: Transaction, id: string, input: PlaceInput): Promise<void> {
  // Only an admin can change the owner. The table's lock stops other records from starting to use
  // the place meanwhile.
  if (organizationIdOf(tx) === null) await lockTable(tx, places);
  const { before, after } = await updateRecord(tx, placeKind, id, input, async (row) => {
    const organizationId = await checkPlace(tx, input, row);
    if (organizationId && organizationId !== row.organizationId) {
      const uses = await findUses(tx, 'Place', id);
      if (uses.length > 0)
        throw conflict(usedElsewhere, [
          { path: 'organizationId', message: usedElsewhere },
          ...uses,
        ]);
    }
    return { ...input, ...(await contentToStore(placeContent, input, row)), organizationId };
  });
  if (before.organizationId ?? after.organizationId) await tx.emit(ownPlaceEdited, id);
}

export async function deletePlace(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, placeKind, id, async () => {
    refuseIfUsed(await findUses(tx, 'Place', id));
  });
}
