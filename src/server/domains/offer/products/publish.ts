import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { PublishInput } from '../../../../shared/offer/products/schemas';
import type { Transaction } from '../../../platform/context';
import { changedMeanwhile, conflict } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { media } from '../../../schema/media';
import { priceContracts } from '../../../schema/pricing';
import { productMachine } from './machines';
import { lockProduct } from './record';

async function partVersions(tx: Transaction, productId: string): Promise<Record<string, number>> {
  const rows = await tx.db
    .select({ id: priceContracts.id, version: priceContracts.version })
    .from(priceContracts)
    .where(eq(priceContracts.productId, productId))
    .unionAll(
      tx.db
        .select({ id: media.id, version: media.version })
        .from(media)
        .where(eq(media.ownerId, productId)),
    );
  return Object.fromEntries(rows.map(({ id, version }) => [id, version]));
}

/** Prices and media are records of their own, so the product's version does not cover them. */
export async function publishProduct(
  tx: Transaction,
  id: string,
  { parts, ...input }: PublishInput,
): Promise<void> {
  await lockProduct(tx, id);
  if (parts && !isDeepStrictEqual(parts, await partVersions(tx, id)))
    throw conflict(changedMeanwhile);
  await runAction(tx, productMachine, id, 'publish', input);
}
