import { eq, inArray } from 'drizzle-orm';
import {
  eventContent,
  type EventInput,
  type NewEventInput,
} from '../../../../shared/offer/events/schemas';
import { productStates, type ProductAction } from '../../../../shared/offer/products/states';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  lockRow,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { eventProducts, events, type EventRow } from '../../../schema/events';
import { products } from '../../../schema/products';
import { aboutEntry } from '../../catalogue/dictionaries/dictionary';
import { discardMedia } from '../../catalogue/media/edit-media';
import type { MediaOwner } from '../../catalogue/media/owner';
import { checkPlaces } from '../../catalogue/places/choose-place';
import { getEvent } from './queries';

const stillPublished = fixedMessage('still_published', {
  en: 'A published event cannot be deleted. Unpublish or archive it first.',
  tr: 'Yayındaki bir etkinlik silinemez. Önce yayından kaldırın veya arşivleyin.',
});

function lockEvent(tx: Transaction, id: string): Promise<EventRow> {
  return lockRow(tx, events, id);
}

export const eventMachine: Machine<EventRow, ProductAction> = {
  subject: 'Event',
  states: productStates,
  table: events,
  lock: lockEvent,
  about: (row) => aboutEntry('Event', row),
};

export const eventMedia: MediaOwner = {
  column: 'eventId',
  subject: 'Event',
  find: getEvent,
  lock: async (tx, id) => ({ id: (await lockEvent(tx, id)).id, organizationId: null }),
};

async function storeProducts(tx: Transaction, eventId: string, ids: string[]): Promise<void> {
  const links = await tx.db
    .select({ productId: products.id, organizationId: products.organizationId })
    .from(products)
    .where(inArray(products.id, ids));
  if (links.length < ids.length) throw invalidAt('productIds', pleaseSelect);

  await tx.db.delete(eventProducts).where(eq(eventProducts.eventId, eventId));
  if (links.length > 0)
    await tx.db.insert(eventProducts).values(links.map((link) => ({ ...link, eventId })));
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
  const record = await getEvent(tx, id);
  const { organizer, startDate, startTime, endDate, endTime } = record;
  const related = { venue: record.venue.name, products: record.products.map(({ name }) => name) };
  return {
    organizer,
    startDate,
    startTime,
    endDate,
    endTime,
    ...related,
    ...contentSnapshot(record),
  };
}

const eventKind: RecordKind<typeof events> = {
  table: events,
  lock: lockEvent,
  about: (row) => aboutEntry('Event', row),
  snapshot,
};

export async function createEvent(tx: Transaction, input: NewEventInput): Promise<string> {
  await checkPlaces(tx, null, [{ path: 'venueId', placeId: input.venueId }]);
  const columns = {
    ...input,
    ...(await contentToStore(eventContent, input)),
    status: productStates.initial,
  };
  const row = await createRecord(tx, eventKind, columns, ({ id }) =>
    storeProducts(tx, id, input.productIds),
  );
  return row.id;
}

export async function updateEvent(tx: Transaction, id: string, input: EventInput): Promise<void> {
  await updateRecord(
    tx,
    eventKind,
    id,
    input,
    async (row) => {
      const venue = { path: 'venueId', placeId: input.venueId };
      await checkPlaces(tx, null, [venue], [{ placeId: row.venueId }]);
      return { ...input, ...(await contentToStore(eventContent, input, row)) };
    },
    () => storeProducts(tx, id, input.productIds),
  );
}

export async function deleteEvent(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, eventKind, id, async (row) => {
    if (row.status === 'PUBLISHED') throw conflict(stillPublished);
    await discardMedia(tx, id);
  });
}
