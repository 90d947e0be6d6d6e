import { GUEST } from './storefront';

let count = 0;

/** Ten per cent on every channel that its owner may use. */
export function codeOf(fields = {}) {
  return { code: `CODE${++count}`, ...(!fields.amount && { discountRate: 1000 }), ...fields };
}

export function addCode(client, fields?) {
  const channels = client.organizationId ? ['DESK', 'WEBSITE', 'MARKETPLACE'] : undefined;
  return client.post('/promo-codes', codeOf({ channels, ...fields }));
}

export function applyCode(checkout, promoCode) {
  return checkout.submit('book', { promo: 'apply', promoCode });
}

export function checkOut(checkout, email = `guest${++count}@example.test`) {
  return checkout.submit('book', { ...GUEST, 'contact.email': email });
}

/** What a checkout would charge. */
export function chargeOn({ html }) {
  return Number(/name="charged" value="(\d+)"/.exec(html)[1]);
}

/** The newest reservation of a tour. */
export async function newestOf(supplier, { id }) {
  const [newest] = (await supplier.get('/reservations', { productId: id })).items;
  return supplier.get(`/reservations/${newest.id}`);
}
