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
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found, invalidAt } from '../../../platform/refusal';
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

async function lockEvent(tx: Transaction, id: string): Promise<EventRow> {
  return found(await tx.db.select().from(events).where(eq(events.id, id)).for('update'));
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

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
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

export async function createEvent(tx: Transaction, input: NewEventInput): Promise<string> {
  await checkPlaces(tx, null, [{ path: 'venueId', placeId: input.venueId }]);
  const values = {
    ...input,
    ...contentToStore(eventContent, input),
    ...created(tx),
    status: productStates.initial,
  };
  const row = found(await tx.db.insert(events).values(values).returning());
  await storeProducts(tx, row.id, input.productIds);
  await recordHistory(tx, aboutEntry('Event', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updateEvent(tx: Transaction, id: string, input: EventInput): Promise<void> {
  const row = await lockEvent(tx, id);
  checkVersion(row, input);
  await checkPlaces(
    tx,
    null,
    [{ path: 'venueId', placeId: input.venueId }],
    [{ placeId: row.venueId }],
  );

  const before = await snapshot(tx, id);
  const changes = { ...input, ...contentToStore(eventContent, input, row), ...edited(tx, row) };
  await tx.db.update(events).set(changes).where(eq(events.id, id));
  await storeProducts(tx, id, input.productIds);
  await recordHistory(tx, aboutEntry('Event', { ...row, ...changes }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

export async function deleteEvent(tx: Transaction, id: string): Promise<void> {
  const row = await lockEvent(tx, id);
  if (row.status === 'PUBLISHED') throw conflict(stillPublished);
  await recordHistory(tx, aboutEntry('Event', row), {
    action: 'delete',
    before: await snapshot(tx, id),
  });
  await discardMedia(tx, id);
  await tx.db.delete(events).where(eq(events.id, id));
}
