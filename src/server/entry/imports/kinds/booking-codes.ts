import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { MappingKind } from '../../../../shared/channels/mappings/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { type GuestTypeCode, MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { guestTypesOf } from '../../../domains/offer/products/guest-types';
import { packagesOf } from '../../../domains/offer/products/packages';
import type { ProductKey } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { type ConnectionRow, isSoldThrough, mappings } from '../../../schema/partners';
import { products } from '../../../schema/products';
import { byRules } from '../importer';
import { partyIn } from './booking-rows';
import { findCode } from './mappings';

/** Reads a partner's codes for a product, its packages and its guest types. */

const notMapped = defineMessage<{ code: string }>('code_not_mapped', {
  en: ({ code }) => `The partner’s code “${code}” is not mapped`,
  tr: ({ code }) => `İş ortağının “${code}” kodu eşleştirilmemiş`,
});
const notItsProduct = fixedMessage('not_sold_by_partner', {
  en: 'This product is not published, or is not among the partner’s',
  tr: 'Bu ürün yayında değil veya iş ortağının ürünleri arasında yok',
});
const notAParty = fixedMessage('not_a_party', {
  en: 'Write the partner’s guest codes with their numbers, such as AD:2 CH:1',
  tr: 'İş ortağının misafir kodlarını sayılarıyla yazın; örneğin AD:2 CH:1',
});

export interface Coded {
  connection: ConnectionRow;
  key: ProductKey;
  /** The product's mappings, under which the codes of its parts are looked up. */
  parentIds: string[];
}

/** Undefined for a code that is not mapped. */
export async function findCoded(
  tx: Transaction,
  connection: ConnectionRow,
  code: string,
): Promise<Coded | undefined> {
  const { partnerId, organizationId } = connection;
  const row = await findCode(
    tx,
    { partnerId, organizationId, kind: 'PRODUCT', parentId: null },
    code,
  );
  if (!row?.recordId) return undefined;
  return { connection, key: { organizationId, productId: row.recordId }, parentIds: [row.id] };
}

/** A stored booking's product, under the row's code for it, or else under any of the partner's. */
export async function codedAsStored(
  tx: Transaction,
  connection: ConnectionRow,
  productId: string,
  code: string | undefined,
): Promise<Coded> {
  const named = code ? await findCoded(tx, connection, code) : undefined;
  if (named?.key.productId === productId) return named;
  const { partnerId, organizationId } = connection;
  const rows = await tx.db
    .select({ id: mappings.id })
    .from(mappings)
    .where(and(eq(mappings.partnerId, partnerId), eq(mappings.recordId, productId)))
    .orderBy(mappings.code);
  return { connection, key: { organizationId, productId }, parentIds: rows.map(({ id }) => id) };
}

export async function checkIsSold(tx: Transaction, { connection, key }: Coded): Promise<void> {
  const isIt = and(eq(products.id, key.productId), isSoldThrough(connection));
  if ((await tx.db.$count(products, isIt)) === 0) throw invalidAt('productCode', notItsProduct);
}

export async function productIn(
  tx: Transaction,
  connection: ConnectionRow,
  code: string,
): Promise<Coded> {
  const coded = await findCoded(tx, connection, code);
  if (!coded) throw invalidAt('productCode', notMapped({ code }));
  await checkIsSold(tx, coded);
  return coded;
}

/** The id of the record that a code stands for. It is null if the partner has the code but has not mapped it. */
export async function findPart(
  tx: Transaction,
  { connection: { partnerId, organizationId }, parentIds }: Coded,
  kind: MappingKind,
  code: string,
): Promise<string | null | undefined> {
  for (const parentId of parentIds) {
    const row = await findCode(tx, { partnerId, organizationId, kind, parentId }, code);
    if (row) return row.recordId;
  }
  return undefined;
}

/** A product with one package on sale needs no code for it. */
export async function packageIn(
  tx: Transaction,
  coded: Coded,
  code: string | undefined,
): Promise<string> {
  const all = await packagesOf(tx, coded.key);
  if (code) {
    const id = await findPart(tx, coded, 'PACKAGE', code);
    if (!id || !all.some((each) => each.id === id)) throw invalidAt('package', notMapped({ code }));
    return id;
  }
  const [only, another] = all.filter(
    ({ type, status }) => type === 'PRIMARY' && status === 'PUBLISHED',
  );
  if (!only || another) throw invalidAt('package', isRequired);
  return only.id;
}

/** One entry for each guest. An export gives Kervan's code where the partner has none, so that counts too. */
export async function readParty(
  tx: Transaction,
  coded: Coded,
  text: string,
): Promise<{ code: string; type?: GuestTypeCode }[]> {
  const types = await guestTypesOf(tx, coded.key);
  const party = [];
  for (const [code, count] of partyIn(text, notAParty)) {
    const id = await findPart(tx, coded, 'GUEST_TYPE', code);
    const own = types.find((each) => (id === undefined ? each.type === code : each.id === id));
    party.push(...Array.from({ length: count }, () => ({ code, type: own?.type })));
  }
  return party;
}

const partySize = z.object({ guests: z.array(z.unknown()).min(1).max(MAX_GUESTS) });

export async function typesIn(
  tx: Transaction,
  coded: Coded,
  text: string,
): Promise<GuestTypeCode[]> {
  const guests = await readParty(tx, coded, text);
  byRules(partySize, { guests });
  return guests.map(({ code, type }) => {
    if (!type) throw invalidAt('guests', notMapped({ code }));
    return type;
  });
}
