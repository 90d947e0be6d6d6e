import { and, eq, sql } from 'drizzle-orm';
import type { PromoCodeFields } from '../../../../shared/booking/promo-codes/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { conflict, conflictAt, found, invalidAt, onConstraint } from '../../../platform/refusal';
import { type PromoCodeRow, promoCodes, promoUses } from '../../../schema/promo-codes';
import { reservations } from '../../../schema/reservations';
import { productsOf } from './queries';
import { isSaleOf } from './sales';

const codeTaken = fixedMessage('code_taken', {
  en: 'You already have a promo code with this word.',
  tr: 'Bu sözcükle bir promosyon kodunuz zaten var.',
});
const marketplaceOnly = fixedMessage('marketplace_only', {
  en: 'The platform’s codes are for the marketplace only.',
  tr: 'Platformun kodları yalnızca pazar yerinde geçerlidir.',
});
const wholePriceOnly = fixedMessage('whole_price_only', {
  en: 'The platform’s codes cover the whole price, extras included.',
  tr: 'Platformun kodları ekstralar dahil fiyatın tamamını kapsar.',
});
const inUse = defineMessage<{ count: number }>('promo_code_in_use', {
  en: ({ count }) =>
    `Reservations have this code (${count}), so it cannot be deleted. Switch it off instead.`,
  tr: ({ count }) => `Bu kod ${count} rezervasyonda kullanıldığı için silinemez. Kodu kapatın.`,
});

const promoCodeKind: RecordKind<typeof promoCodes> = {
  table: promoCodes,
  async lock(tx, id) {
    const isThis = and(eq(promoCodes.id, id), owned(tx, promoCodes.organizationId));
    return found(await tx.db.select().from(promoCodes).where(isThis).for('update'));
  },
  about: ({ id, code, organizationId }) => ({
    subject: 'PromoCode',
    id,
    name: code,
    organizationId,
  }),
  async snapshot(tx, row) {
    const { id, version, createdAt, updatedAt, organizationId, ...fields } = row;
    const { productIds, amount, currency, ...plain } = fields;
    return {
      ...plain,
      amount: amount && { amount, currency },
      products: productIds && (await productsOf(tx, row)).map(({ name }) => name),
    };
  },
  personal: ['note'],
  constraints: [onConstraint('promo_codes_code_taken', () => conflictAt('code', codeTaken))],
};

/** A note may say whom a code was made for. */
export const promoCodeTexts: TypedTexts = {
  table: promoCodes,
  columns: ['note'],
  hasVersion: true,
  record: mentionOf(
    'PROMO_CODE',
    sql`stored.id`,
    sql`stored.code`,
    sql`'/promo-codes/' || stored.id`,
  ),
};

/** `known` are the products that the code has already. One that has since been deleted may stay. */
async function checked(
  tx: Transaction,
  organizationId: string | null,
  input: PromoCodeFields,
  known: string[] = [],
): Promise<PromoCodeFields & Pick<PromoCodeRow, 'channels'>> {
  const channels = input.channels ?? (organizationId ? ['DESK', 'WEBSITE'] : ['MARKETPLACE']);
  if (!organizationId && channels.some((each) => each !== 'MARKETPLACE'))
    throw invalidAt('channels', marketplaceOnly);
  if (!organizationId && !input.coversExtras) throw invalidAt('coversExtras', wholePriceOnly);
  const productIds = input.productIds?.filter((id) => !known.includes(id)) ?? [];
  if ((await productsOf(tx, { organizationId, productIds })).length < productIds.length)
    throw invalidAt('productIds', pleaseSelect);
  return { ...input, channels };
}

/** An admin's code is the platform's. */
export async function createPromoCode(tx: Transaction, input: PromoCodeFields): Promise<string> {
  const organizationId = organizationIdOf(tx);
  const columns = { ...(await checked(tx, organizationId, input)), organizationId };
  return (await createRecord(tx, promoCodeKind, columns)).id;
}

export async function updatePromoCode(
  tx: Transaction,
  id: string,
  input: PromoCodeFields & { version: number },
): Promise<void> {
  await updateRecord(tx, promoCodeKind, id, input, (row) =>
    checked(tx, row.organizationId, { channels: row.channels, ...input }, row.productIds ?? []),
  );
}

export async function deletePromoCode(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, promoCodeKind, id, async () => {
    const { count } = found(
      await tx.db
        .select({ count: sql`count(*)`.mapWith(Number) })
        .from(promoUses)
        .innerJoin(reservations, eq(reservations.id, promoUses.reservationId))
        .where(isSaleOf(tx, id)),
    );
    if (count > 0) throw conflict(inUse({ count }));
  });
}
