import { createHash } from 'node:crypto';

/** Each list, and what is read for each of its records. */
const RECORDS = {
  organizations: ['', '/subscriptions', '/contracts', '/messages'],
  products: ['', '/packages', '/guest-types', '/price-contracts', '/quota-contracts', '/history'],
  reservations: ['', '/payments', '/ledger', '/card-transactions', '/history'],
  statements: ['', '/entries'],
  documents: ['', '/file'],
  destinations: [],
  places: [''],
  events: [''],
  websites: [''],
  pages: [''],
  'product-sets': [''],
  contacts: [''],
  connections: [''],
  'vpos-configs': [''],
  'saas-packages': [''],
  staff: [],
  bins: [],
  'exchange-rates': [],
  imports: [''],
};

/** What an admin reads of an installation, by address. A file stands as its hash. */
export async function readEverything(admin, url) {
  const replies = {};
  async function read(address) {
    const body = await admin.get(address);
    replies[address] = Buffer.isBuffer(body)
      ? createHash('sha256').update(body).digest('hex')
      : JSON.parse(JSON.stringify(body).replaceAll(url, ''));
    return body;
  }
  for (const [list, parts] of Object.entries(RECORDS)) {
    const { items } = await read(`/${list}?pageSize=500`);
    for (const { id } of items) for (const part of parts) await read(`/${list}/${id}${part}`);
  }
  return replies;
}
