import { eq } from 'drizzle-orm';
import type { JoinInput } from '../../shared/channels/waiting-lists/schemas';
import { askToConfirm, confirmEntry, draftEntry } from '../domains/channels/waiting-lists/join';
import { findProduct } from '../domains/offer/products/record';
import { systemActor } from '../platform/actor';
import { found } from '../platform/refusal';
import { websites } from '../schema/websites';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import { SOLD_OUT_DAY } from './reservations';
import type { Stage } from './stage';

const TRAVELLERS: Pick<JoinInput, 'name' | 'email' | 'locale' | 'party'>[] = [
  { name: 'Lena Demo', email: 'lena@demo.test', locale: 'DE', party: ['ADULT', 'ADULT'] },
  { name: 'Kaan Demo', email: 'kaan@demo.test', locale: 'TR', party: ['ADULT', 'ADULT', 'CHILD'] },
  { name: 'Ewa Demo', email: 'ewa@demo.test', locale: 'PL', party: ['ADULT'] },
];

/** Three parties wait for the balloon's sold-out day, so cancelling one of its reservations makes an offer. */
export async function seedWaitingList(
  stage: Stage,
  cast: Cast,
  tours: TourOnSale[],
): Promise<void> {
  const { productId, primaryIds } = found(tours.filter(({ code }) => code === 'BALLOON'));
  const departure = { packageId: found(primaryIds), date: stage.day(SOLD_OUT_DAY), time: '05:30' };
  const { key, site } = await stage.as(cast.supplier, stage.now).transaction(async (tx) => ({
    key: { productId, organizationId: (await findProduct(tx, productId)).organizationId },
    site: found(await tx.db.select().from(websites).where(eq(websites.slug, 'anatolia'))),
  }));
  const visitor = systemActor({ kind: 'organization', organizationId: key.organizationId });
  for (const [index, traveller] of TRAVELLERS.entries())
    await stage.as(visitor, stage.at(-1, `1${index}:20`)).transaction(async (tx) => {
      const entry = await draftEntry(tx, site, key, { ...departure, ...traveller });
      await confirmEntry(tx, await askToConfirm(tx, entry), `192.0.2.${20 + index}`);
    });
}
