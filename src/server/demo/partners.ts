import {
  type MappingKind,
  newMappingInput,
  recordQuery,
} from '../../shared/channels/mappings/schemas';
import { newConnectionInput } from '../../shared/channels/partners/schemas';
import { createApiKey } from '../domains/suppliers/api-keys/api-keys';
import { createMapping } from '../domains/channels/mappings/edit-mapping';
import { listRecords } from '../domains/channels/mappings/records';
import { createConnection } from '../domains/channels/partners/edit-connection';
import { createPartner } from '../domains/channels/partners/partners';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { admitByKey, answerOcto, type Handler } from '../entry/octo/answer';
import { checkAvailability } from '../entry/octo/availability';
import { confirmBooking } from '../entry/octo/change-booking';
import { getOctoProduct } from '../entry/octo/products';
import { reserve } from '../entry/octo/reserve';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

export const DEMO_OCTO_KEY = 'demo-octo-key';

/** The partner's code and name for a record, and the words that find it. With none, it is left to be suggested. */
const SHARED_CODES: [MappingKind, code: string, name: string, q?: string][] = [
  ['CATEGORY', 'C-10', 'Air activities', 'Aerial'],
  ['CATEGORY', 'C-20', 'Museums'],
  ['CATEGORY', 'C-30', 'Boat tour'],
  ['DESTINATION', 'D-50', 'Cappadocia', 'Nevşehir'],
  ['DESTINATION', 'D-07', 'Antalya region'],
  ['TAG', 'T-1', 'At sunrise', 'Sunrise'],
  ['TAG', 'T-2', 'Family friendly'],
];

async function addMappings(
  stage: Stage,
  { admin, supplier }: Cast,
  partnerId: string,
): Promise<void> {
  async function add(
    tx: Transaction,
    fields: { kind: MappingKind; code: string; name: string; parentId?: string },
    q?: string,
  ): Promise<string> {
    const [record] = q
      ? (
          await listRecords(
            tx,
            recordQuery.parse({ q, kind: fields.kind, parentId: fields.parentId }),
          )
        ).items.sort(
          (a, b) =>
            Number(b.detail === q) - Number(a.detail === q) || a.name.length - b.name.length,
        )
      : [];
    return createMapping(tx, newMappingInput.parse({ ...fields, partnerId, recordId: record?.id }));
  }
  await stage.as(admin, stage.at(-20)).transaction(async (tx) => {
    for (const [kind, code, name, q] of SHARED_CODES) await add(tx, { kind, code, name }, q);
  });
  await stage.as(supplier, stage.at(-19)).transaction(async (tx) => {
    const parentId = await add(
      tx,
      { kind: 'PRODUCT', code: 'P-1001', name: 'Sunrise balloon over Cappadocia' },
      'Cappadocia sunrise balloon flight',
    );
    await add(tx, { kind: 'PACKAGE', code: 'STD', name: 'Standard', parentId }, 'Standard');
    await add(tx, { kind: 'GUEST_TYPE', code: 'AD', name: 'Adult', parentId }, 'Adult');
    await add(tx, { kind: 'GUEST_TYPE', code: 'CH', name: 'Child', parentId });
    await add(tx, { kind: 'PRODUCT', code: 'P-1002', name: 'Kekova sunken city boat' });
  });
}

/** Through OCTO itself, so that the request log has something to show. */
async function bookAsReseller(
  stage: Stage,
  { productId, primaryIds: [optionId] }: TourOnSale,
  day: number,
): Promise<void> {
  /** A call with a body is a POST. `path` is only logged. */
  async function call<Reply>(
    handle: Handler,
    path: string,
    { parameter = '', body }: { parameter?: string; body?: object },
  ): Promise<Reply> {
    const at = stage.at(-2, `1${day % 10}:00`);
    const method = body ? 'POST' : 'GET';
    const answer = await answerOcto(
      await admitByKey((actor) => stage.as(actor, at), DEMO_OCTO_KEY),
      { method, path, parameter, capabilities: [], locale: 'EN', read: () => body },
      handle,
      (error) => {
        throw error;
      },
    );
    return answer.body as Reply;
  }
  const { options } = await call<{ options: { units: { id: string }[] }[] }>(
    getOctoProduct,
    `products/${productId}`,
    { parameter: productId },
  );
  const [availability] = await call<{ id: string }[]>(checkAvailability, 'availability', {
    body: { productId, optionId, localDate: stage.day(day) },
  });
  const unitId = options[0]?.units[0]?.id;
  const { uuid } = await call<{ uuid: string }>(reserve, 'bookings', {
    body: {
      productId,
      optionId,
      availabilityId: availability?.id,
      unitItems: [{ unitId }, { unitId }],
    },
  });
  await call(confirmBooking, `bookings/${uuid}/confirm`, {
    parameter: uuid,
    body: {
      resellerReference: `DEMO-${5000 + day}`,
      contact: { firstName: 'Noor', lastName: 'Demo', locales: ['en'] },
    },
  });
}

export async function seedPartners(stage: Stage, cast: Cast, tours: TourOnSale[]): Promise<void> {
  const { id: partnerId } = await stage.as(cast.admin, stage.at(-30)).transaction(async (tx) => {
    await createPartner(tx, {
      name: 'Demo Tickets Online',
      code: 'TICKETS',
      note: null,
      active: true,
    });
    return createPartner(tx, {
      name: 'Demo Travel Market',
      code: 'MARKET',
      note: 'A made-up online travel agency.',
      active: true,
    });
  });
  await stage.as(cast.supplier, stage.at(-21)).transaction(async (tx) => {
    await createConnection(
      tx,
      newConnectionInput.parse({ partnerId, commissionRate: 2000 }),
      DEMO_OCTO_KEY,
    );
    await createApiKey(tx, { name: 'Demo accounting script', staffRole: 'FINANCE' });
  });
  await addMappings(stage, cast, partnerId);
  for (const [index, day] of [5, 1].entries())
    await bookAsReseller(stage, found(tours.slice(index)), day);
}
