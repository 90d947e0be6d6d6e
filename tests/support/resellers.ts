import { randomUUID } from 'node:crypto';
import { connectPartner } from './octo';

let lastSupplierId = 1000;

export async function connectGetYourGuide(admin, supplier, fields?) {
  const made = await connectPartner(admin, supplier, { protocol: 'GETYOURGUIDE', ...fields });
  const outgoing = { username: `from-${made.externalId}`, password: randomUUID() };
  await supplier.put(`/connections/${made.id}/credentials`, {
    protocol: 'GETYOURGUIDE',
    ...outgoing,
  });
  return { ...made, username: made.externalId, password: made.key, outgoing };
}

/** A key of null is the platform's, which only an admin may choose. */
export async function connectViator(admin, supplier, options = {}) {
  const { supplierId = ++lastSupplierId, key = randomUUID(), ...fields } = options;
  const { id } = await connectPartner(admin, supplier, { protocol: 'VIATOR', ...fields });
  const connection = await (key === null ? admin : supplier).put(`/connections/${id}/credentials`, {
    protocol: 'VIATOR',
    supplierId,
    key,
  });
  return { ...connection, supplierId, key };
}
