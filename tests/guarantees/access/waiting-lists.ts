import { eq } from 'drizzle-orm';
import {
  askToConfirm,
  confirmEntry,
  draftEntry,
} from '../../../src/server/domains/channels/waiting-lists/join';
import { websites } from '../../../src/server/schema/websites';
import { addLiveSite } from '../../support/storefront';
import { addFullTour, newAddress } from '../../support/waiting-lists';
import { listed, owned, SELLERS, shared } from '../support/expectations';

const site = shared(({ owner }) => addLiveSite(owner));
const tour = shared(({ owner }) => addFullTour(owner));

/** Through the use cases, since this table is tried with no mail server. */
async function newEntry(scene) {
  const [{ id: websiteId }, { id: productId, packageId }] = [await site(scene), await tour(scene)];
  const email = newAddress();
  const wish = { packageId, date: '2027-05-14', time: '06:00', party: ['ADULT'] };
  return scene.kervan.system.transaction(async (tx) => {
    const [website] = await tx.db.select().from(websites).where(eq(websites.id, websiteId));
    const key = { organizationId: website.organizationId, productId };
    const draft = await draftEntry(tx, website, key, {
      ...wish,
      name: 'Wanda',
      email,
      locale: 'EN',
    });
    const entry = await askToConfirm(tx, draft);
    await confirmEntry(tx, entry, email);
    return entry;
  });
}
const entry = shared(newEntry);

export const access = {
  'GET /waiting-entries': listed(SELLERS, { on: entry }),
  'GET /waiting-entries/:id': owned(SELLERS, { on: entry }),
  'GET /waiting-entries/:id/history': owned(SELLERS, { on: entry }),
  'POST /waiting-entries/:id/remove': owned(SELLERS, { on: newEntry }),
};
