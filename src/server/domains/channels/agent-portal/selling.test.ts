import { expect, test } from 'vitest';
import { allot } from '../../../../../tests/support/agents';
import { editSection, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addAgentsPerson, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, party, priceInput, trip } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const desk = await addAgentsPerson(kervan, supplier);

/** Free until two days before, and half back after that. */
const POLICY = [
  { hoursBefore: 48, refund: 10_000 },
  { hoursBefore: 0, refund: 5000 },
];
const tour = await addTour(supplier, { quota: { capacity: 200 } });
await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });
const TOMORROW = '2027-04-06';

const sell = (fields = {}, seller = desk) =>
  seller.post('/agent/reservations', booking(tour, { collects: 'AGENT', ...fields }));
const pathOf = ({ id }, rest = '') => `/agent/reservations/${id}${rest}`;
const moveTo = (date) => ({ departure: { packageId: tour.packageId, date, time: '06:00' } });

async function noticesOf({ id }) {
  const { items } = await desk.get('/agent/notices', { reservationId: id });
  return items.map(({ kind, amount }) => [kind, amount].join(' ').trim()).sort();
}

test('a product’s month shows each agent the seats that it may sell, and no product outside its terms', async () => {
  const own = await addTour(supplier);
  const rival = await addAgentsPerson(
    kervan,
    supplier,
    await supplier.post('/agents', { name: 'Rival', commissionRate: 1000, productIds: [own.id] }),
  );
  await allot(supplier, { id: rival.agentId }, own, { seats: 6 });
  const month = { date: '2027-05-01', to: '2027-05-31', productId: own.id };
  const seenBy = async (seller, query = month) =>
    (await seller.get('/agent/departures', query)).items.flatMap(({ departures }) => departures);

  const [mine, theirs] = [await seenBy(desk), await seenBy(rival)];
  expect(mine).toHaveLength(31);
  expect([mine[13], theirs[13]]).toMatchObject([
    { date: '2027-05-14', left: 14, price: { commission: 4000 } },
    { date: '2027-05-14', left: 20, price: { commission: 2000 } },
  ]);
  expect(JSON.stringify(mine)).not.toContain('Rival');
  expect(await seenBy(rival, { ...month, productId: tour.id })).toEqual([]);

  const faults = [];
  for (const query of [
    { ...month, to: '2027-06-01' },
    { ...month, to: '2027-04-30' },
    { date: month.date, to: month.to },
  ])
    faults.push((await desk.refused.get('/agent/departures', query)).errors[0].path);
  expect(faults).toEqual(['to', 'to', 'productId']);
});

test('the day shows live seats, the guest’s price and the agent’s own earnings', async () => {
  const date = '2027-05-02';
  const netPrices = [
    { packageId: tour.packageId, guestType: 'ADULT', currency: 'EUR', amount: 15_000 },
  ];
  const atNet = await addAgentsPerson(
    kervan,
    supplier,
    await supplier.post('/agents', { name: 'Net', commissionRate: 0, netPrices }),
  );
  await supplier.post('/reservations', booking(tour, { date, confirm: true }));
  const seenBy = async (seller) =>
    (await seller.get('/agent/departures', { date, productId: tour.id })).items[0].departures;

  expect(await seenBy(desk)).toEqual([
    {
      package: { id: tour.packageId, name: 'Standard' },
      date,
      time: '06:00',
      openingHours: null,
      timeChoice: null,
      isPricedByTime: false,
      closed: false,
      sharedQuota: false,
      strategy: 'PER_PERSON',
      left: 198,
      onSale: true,
      reasons: [],
      price: { amount: 20_000, commission: 4000, currency: 'EUR' },
    },
  ]);
  expect((await seenBy(atNet))[0].price.commission).toBe(5000);
  const { price } = await atNet.post('/agent/quotes', trip(tour));
  expect(price).toEqual({ amount: 40_000, commission: 10_000, currency: 'EUR' });
  expect(await sell({}, atNet)).toMatchObject({ charged: 40_000, agentCommission: 10_000 });
});

test('a booking is the agent’s, is made once for its key, and tells the supplier who made it', async () => {
  const input = booking(tour, { collects: 'DEPOSIT', deposit: 8000, ticket: 'A-17', room: '204' });
  const send = () => desk.post('/agent/reservations', input, { 'idempotency-key': 'once' });
  const [sale, again] = await Promise.all([send(), send()]);
  expect(again.id).toBe(sale.id);
  expect(sale).toMatchObject({
    status: 'CONFIRMED',
    channel: 'DESK',
    agent: { id: desk.agentId },
    agentTicket: 'A-17',
    room: '204',
    balance: 32_000,
  });
  const { items } = await supplier.get(`/reservations/${sale.id}/history`);
  expect([...new Set(items.map(({ actorName }) => actorName))]).toEqual(['Emre Desk']);
  expect((await supplier.get('/notifications')).items[0].link).toBe(`/reservations/${sale.id}`);
  expect(await noticesOf(sale)).toEqual([]);
  expect((await desk.refused.post('/agent/reservations', input)).errors).toMatchObject([
    { code: 'ticket_used', path: 'ticket' },
  ]);
});

test('an agent has no override, option, walk-up, choice of refund or other agent', async () => {
  const sale = await sell();
  const priceOverride = { total: 1, reason: 'Because' };
  const asked = [
    ...[
      { priceOverride },
      { optionUntil: '2027-05-01T12:00:00Z' },
      { walkUp: { reason: 'Late' } },
      { answerLater: true },
      { agent: { id: desk.agentId } },
    ].map((more) => ['/agent/reservations', booking(tour, { collects: 'AGENT', ...more })]),
    ...[{ priceOverride }, { refund: 'FULL' }, { pricing: 'KEEP' }].map((body) => [
      pathOf(sale, '/changes'),
      body,
    ]),
    [pathOf(sale, '/cancel'), { refund: 'FULL' }],
  ];
  for (const [path, body] of asked)
    expect((await desk.refused.post(path, body)).errors[0].code).toBe('unknown_field');
  expect(
    (
      await desk.refused.post(
        '/agent/reservations',
        booking(tour, { collects: 'AGENT', date: '2027-04-05' }),
      )
    ).code,
  ).toBe('past_cutoff');
});

test('the credit limit refuses a booking and an added guest, and nothing of them is left', async () => {
  const creditLimits = [{ currency: 'EUR', amount: 40_000 }];
  const limited = await addAgentsPerson(
    kervan,
    supplier,
    await supplier.post('/agents', { name: 'Limited', commissionRate: 2000, creditLimits }),
  );
  const sale = await sell({}, limited);
  expect(
    (await limited.refused.post('/agent/reservations', booking(tour, { collects: 'AGENT' }))).code,
  ).toBe('credit_limit');
  expect(
    (await limited.refused.post(pathOf(sale, '/changes'), { guests: party({ ADULT: 3 }) })).code,
  ).toBe('credit_limit');
  const preview = (adults) =>
    limited.post(pathOf(sale, '/changes/preview'), {
      guests: [...sameGuests(sale), ...party({ ADULT: adults })],
    });
  expect((await preview(1)).reasons).toMatchObject([
    { code: 'credit_limit', params: { owed: 48_000 } },
  ]);
  expect((await preview(0)).reasons).toEqual([]);
  expect((await limited.get('/reservations')).items).toMatchObject([{ guestCount: 2 }]);
});

test('a refusal names no contract of the supplier’s, and links to none of its pages', async () => {
  const unpriced = await addTour(supplier, { prices: { ADULT: 20_000 } });
  const fields = { guests: party({ ADULT: 21, CHILD: 1 }) };
  const quote = await desk.post('/agent/quotes', trip(unpriced, fields));
  const refusal = await desk.refused.post(
    '/agent/reservations',
    booking(unpriced, { collects: 'AGENT', ...fields }),
  );
  expect(quote.reasons.map(({ code }) => code)).toEqual(['not_on_sale', 'sold_out']);
  expect(refusal.errors).toEqual(quote.reasons);
  expect(JSON.stringify(refusal)).not.toMatch(/Summer|"fix"/);
});

test('a late cancellation costs what its preview said, and the rest is to be handed back', async () => {
  const sale = await sell({ date: TOMORROW });
  const preview = await desk.get(pathOf(sale, '/cancel-preview'));
  expect(preview).toEqual({
    reasons: [],
    charged: 20_000,
    kept: 20_000,
    commission: 4000,
    handBack: 20_000,
    collect: 0,
    balance: 0,
  });
  expect((await desk.refused.post(pathOf(sale, '/cancel'), { expectedCharge: 0 })).code).toBe(
    'charge_changed',
  );
  expect((await desk.refused.post(pathOf(sale, '/cancel'), { expectedBalance: 0 })).code).toBe(
    'balance_changed',
  );
  const asShown = { expectedCharge: 20_000, expectedBalance: -20_000 };
  expect(await desk.post(pathOf(sale, '/cancel'), asShown)).toMatchObject({
    cancellation: 'BY_AGENT',
    charged: 20_000,
    agentCommission: 4000,
    agentCollected: 20_000,
    mayChange: false,
    voucher: null,
  });
  expect(await noticesOf(sale)).toEqual(['HAND_BACK 20000']);
  expect((await desk.refused.post(pathOf(sale, '/cancel'), {})).code).toBe('reservation_ended');
});

test('dropping a guest follows the policy, and a move cannot get round it', async () => {
  const sale = await sell({ date: TOMORROW });
  expect(sale).toMatchObject({ mayChange: true, mayMove: false });
  for (const rest of ['/changes', '/changes/preview'])
    expect((await desk.refused.post(pathOf(sale, rest), moveTo('2027-06-01'))).code).toBe(
      'move_needs_supplier',
    );

  const change = { guests: [{ id: sale.guests[0].id, type: 'ADULT' }] };
  expect(await desk.post(pathOf(sale, '/changes/preview'), change)).toMatchObject({
    charged: 30_000,
    kept: 10_000,
    commission: 6000,
    handBack: 10_000,
  });
  expect(await desk.post(pathOf(sale, '/changes'), change)).toMatchObject({
    charged: 30_000,
    agentCommission: 6000,
    agentCollected: 30_000,
  });
});

test('a move is priced at the new day’s rates', async () => {
  const august = { name: 'August', startDate: '2027-08-01', endDate: '2027-08-31', priority: 1 };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 25_000 }, august),
  );
  const sale = await sell();
  expect(await desk.post(pathOf(sale, '/changes/preview'), moveTo('2027-08-10'))).toMatchObject({
    charged: 50_000,
    commission: 10_000,
    collect: 10_000,
    balance: 0,
  });
  expect(await desk.post(pathOf(sale, '/changes'), moveTo('2027-08-10'))).toMatchObject({
    date: '2027-08-10',
    agentCollected: 50_000,
    agentCommission: 10_000,
  });
  expect(await noticesOf(sale)).toEqual([]);
});

test('an agent whose product was taken away can cancel guests, and add none', async () => {
  const agent = await supplier.post('/agents', { name: 'Former', commissionRate: 2000 });
  const former = await addAgentsPerson(kervan, supplier, agent);
  const sale = await sell({}, former);
  const other = await addTour(supplier);
  await supplier.put(`/agents/${agent.id}`, {
    name: 'Former',
    commissionRate: 2000,
    productIds: [other.id],
    version: 1,
  });
  expect(
    (await former.refused.post(pathOf(sale, '/changes'), { guests: party({ ADULT: 3 }) })).code,
  ).toBe('product_not_for_agent');
  expect((await former.get(`/agent/products/${tour.id}`)).name).toBe(tour.name);
  expect(
    (
      await former.post(pathOf(sale, '/changes'), {
        guests: [{ id: sale.guests[0].id, type: 'ADULT' }],
      })
    ).guestCount,
  ).toBe(1);
});

test('editing the details keeps the supplier’s note', async () => {
  const sale = await sell({ note: 'Vegetarian' });
  await desk.put(pathOf(sale), { contact: { name: 'Li' }, room: '7', version: sale.version });
  expect(await supplier.get(`/reservations/${sale.id}`)).toMatchObject({
    name: 'Li',
    room: '7',
    note: 'Vegetarian',
  });
});

test('an agent corrects its ticket number, which stays its only one, and no money moves', async () => {
  await sell({ ticket: 'T-1' });
  let sale = await sell({ ticket: 'T-20', collects: 'DEPOSIT', deposit: 8000 });
  const edit = (fields, client = desk) =>
    client.put(pathOf(sale), { contact: { name: 'Li' }, version: sale.version, ...fields });
  expect((await edit({ ticket: 't 1' }, desk.refused)).errors).toMatchObject([
    { code: 'ticket_used', path: 'ticket' },
  ]);
  sale = await edit({ ticket: 'T-2' });
  sale = await edit({});
  expect(sale).toMatchObject({ agentTicket: 'T-2', agentCollected: 8000, agentCommission: 8000 });
  expect((await supplier.get('/reservations', { agentTicket: 't2' })).items).toMatchObject([
    { id: sale.id, name: 'Li' },
  ]);
  expect((await edit({ ticket: '' })).agentTicket).toBeNull();
});

test('an agent’s export has none of what staff wrote', async () => {
  const sale = await sell({ room: 'export' });
  const priceOverride = { total: 30_000, reason: 'Staff only: a friend' };
  const { version } = await supplier.post(`/reservations/${sale.id}/changes`, { priceOverride });
  const edit = { contact: { name: 'Li' }, note: 'Staff only: rude', version };
  await supplier.put(`/reservations/${sale.id}`, edit);
  const sheet = String(await desk.get('/reservations', { room: 'export', format: 'csv' }));
  expect(sheet).toContain(sale.reference);
  expect(sheet).not.toContain('Staff only');
  expect((await desk.get('/reservations', { q: 'rude' })).items).toEqual([]);
});

test('the agent is told what the supplier did, until one of its people ticks it off', async () => {
  const sale = await sell();
  await supplier.post(`/reservations/${sale.id}/changes`, { guests: party({ ADULT: 3 }) });
  expect(await noticesOf(sale)).toEqual(['CHANGED', 'COLLECT 20000']);
  const colleague = await addAgentsPerson(kervan, supplier, { id: desk.agentId });
  const { items } = await colleague.get('/agent/notices', { reservationId: sale.id });
  await colleague.post(`/agent/notices/${items.find(({ kind }) => kind === 'COLLECT').id}/done`);

  await supplier.post(`/reservations/${sale.id}/cancel`, { refund: 'FULL' });
  expect(await noticesOf(sale)).toEqual(['CANCELLED', 'HAND_BACK 60000']);
});

test('the agent is told when the supplier moves the pick-up, and not of a corrected name', async () => {
  const { id } = await sell();
  const edit = async (fields) => {
    const { version } = await supplier.get(`/reservations/${id}`);
    await supplier.put(`/reservations/${id}`, { contact: { name: 'Li' }, version, ...fields });
    return noticesOf({ id });
  };
  expect(await edit({})).toEqual([]);
  expect(await edit({ hotel: 'Rock Hotel', notify: false })).toEqual(['CHANGED']);
});

test('an agent with an address is mailed what to hand back, in its language', async () => {
  const email = 'desk@hotel.test';
  const { id } = await supplier.post('/agents', {
    name: 'Mailed',
    commissionRate: 2000,
    email,
    locale: 'TR',
  });
  const sale = await supplier.post(
    '/reservations',
    booking(tour, { confirm: true, agent: { id, collects: 'AGENT' } }),
  );
  await supplier.post(`/reservations/${sale.id}/cancel`, { refund: 'FULL' });
  expect(await kervan.sql('select subject from outbox where recipient = $1', [email])).toEqual([
    { subject: `Lütfen ${sale.reference} misafirine €400,00 iade edin` },
  ]);
});

test('a request has no voucher until the supplier confirms it, which the agent cannot do', async () => {
  const onRequest = await addTour(supplier);
  await editSection(supplier, onRequest, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const ask = () => desk.post('/agent/reservations', booking(onRequest, { collects: 'AGENT' }));
  const [taken, declined] = [await ask(), await ask()];
  expect(taken).toMatchObject({ status: 'PENDING_CONFIRMATION', voucher: null, actions: [] });
  await supplier.post(`/reservations/${taken.id}/confirm`);
  await supplier.post(`/reservations/${declined.id}/reject`, { reason: 'Full' });
  expect([await noticesOf(taken), await noticesOf(declined)]).toEqual([
    ['CONFIRMED'],
    ['CANCELLED', 'HAND_BACK 40000'],
  ]);
});

test('the WhatsApp message is in the guest’s language, and its link opens the voucher while it stands', async () => {
  const contact = { name: 'Anna', phone: { dialCode: '+49', number: '151 23456789' } };
  const sale = await sell({ contact, locale: 'DE', collects: 'DEPOSIT', deposit: 8000 });
  const { origin, pathname, searchParams } = new URL(sale.voucher.whatsAppUrl);
  const text = searchParams.get('text');
  expect(origin + pathname).toBe('https://wa.me/4915123456789');
  expect(text).toMatch(new RegExp(`2 Erwachsene\\n.*${sale.reference}\\n.*320,00`));
  expect(text).not.toMatch(/400,00|80,00/);
  expect(text.endsWith(sale.voucher.url)).toBe(true);

  const open = (url) => kervan.anonymous.send('GET', new URL(url).pathname, { prefix: '' });
  expect((await open(sale.voucher.url)).headers.get('content-type')).toBe('application/pdf');
  expect((await open(sale.voucher.url.replace(sale.id, (await sell()).id))).status).toBe(404);
  await desk.post(pathOf(sale, '/cancel'), {});
  expect(String((await open(sale.voucher.url)).body)).toMatch(/storniert/);
});

test('once the trip has begun, only the supplier changes a reservation', async () => {
  const sale = await sell({ date: TOMORROW });
  kervan.clock.set(sale.startsAt);
  expect(await desk.get(pathOf(sale))).toMatchObject({ mayChange: false, mayMove: false });
  expect((await desk.refused.post(pathOf(sale, '/cancel'), {})).code).toBe('too_late_for_agent');
});
