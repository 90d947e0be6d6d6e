import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { sameGuests } from '../../../../tests/support/desk';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addStaff, addSupplier } from '../../../../tests/support/people';
import { retime } from '../../../../tests/support/retimings';
import { addFlight } from '../../../../tests/support/runs';
import { counts, importSheet, previewSheet, startImport } from '../../../../tests/support/sheets';
import { addTour, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

// An adult costs €200, of which a partner owes €160. `importSheet` fails unless the import does what its preview said.

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
beforeEach(() => kervan.clock.set(START));

const HEADER = 'Reference;Product;Date;Guests;Name;Net price;Status';
const many = (length, line) => Array.from({ length }, (_, index) => line(index));

/** A partner whose codes for the tours are P1, P2 and so on. */
async function addSeller(tours, owner = supplier, fields?) {
  const { partner, key } = await connectPartner(admin, owner, fields);
  const withPartner = (lines) =>
    lines.map((line, index) => `${index ? partner.name : 'Partner'};${line}`);
  await importSheet(
    kervan,
    owner,
    'mappings',
    withPartner([
      'Kind;Product code;Code;In Kervan',
      ...tours.flatMap(({ code }, index) => [
        `PRODUCT;;P${index + 1};${code}`,
        `GUEST_TYPE;P${index + 1};AD;Adult`,
      ]),
    ]),
  );
  return {
    partner,
    reseller: resellerOf(kervan, key),
    run: (lines, client = owner) => importSheet(kervan, client, 'bookings', withPartner(lines)),
    preview: (lines) => previewSheet(kervan, owner, 'bookings', withPartner(lines)),
    /** What the ledger has put on its account, entry by entry. */
    async posted() {
      const lines = await kervan.sql(
        'select amount::int from ledger_lines where debtor_id = $1 order by id',
        [partner.id],
      );
      return lines.map(({ amount }) => amount);
    },
  };
}

async function reservationsOf({ id }, client = supplier) {
  const { items } = await client.get('/reservations', { productId: id });
  return Promise.all(items.map((each) => client.get(`/reservations/${each.id}`)));
}

const sum = (amounts) => amounts.reduce((total, each) => total + each, 0);

test('two adults take two seats, three take one more, and a cancelled row frees them all', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 10 } });
  const { run, posted, partner } = await addSeller([tour]);
  async function twice(line) {
    const done = await run([HEADER, line]);
    const [before, ledger] = [await reservationsOf(tour), await posted()];
    expect((await run([HEADER, line])).counts).toEqual(counts({ unchanged: 1 }));
    expect([await reservationsOf(tour), await posted()]).toEqual([before, ledger]);
    return [done.changes[2], await seatsLeft(supplier, tour), before[0].charged, sum(ledger)];
  }

  expect(await twice('A1;P1;14.05.2027;AD:2;Noor;300,50;')).toEqual([undefined, 8, 30_050, 30_050]);
  expect(await posted()).toHaveLength(1);
  expect(await twice('a1;P1;14.05.2027;AD:3;Noor;€450;Amended')).toEqual([
    ['guests: AD:2 → AD:3', 'netPrice: €300.50 → €450.00'],
    ...[7, 45_000, 45_000],
  ]);
  const { items } = await supplier.get('/agent-accounts', { q: partner.name });
  expect(items).toMatchObject([{ currency: 'EUR', amount: 45_000 }]);

  // The supplier's own policy would keep the whole price by now.
  kervan.clock.set(new Date('2027-05-14T05:00:00+03:00'));
  expect(await twice('A1;P1;14.05.2027;AD:3;Noor;450;Cancelled')).toEqual([
    ['status: Booked → Cancelled', 'netPrice: €450.00 → €0.00'],
    ...[10, 0, 0],
  ]);
  expect((await run([HEADER, 'A1;P1;14.05.2027;AD:2;Noor;;'])).reasons[2]).toContain(
    'does not bring it back',
  );
});

test('without a net price the terms price a change, and only a manager sets another', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 4 } });
  const { run, posted } = await addSeller([tour]);
  const clerk = await addStaff(kervan, supplier, 'SALES');
  const byClerk = await run(
    [HEADER, 'A1;P1;14.05.2027;AD:2;Noor;320;', 'A2;P1;14.05.2027;AD:1;Li;100;', 'A3;P1;;;Li;;'],
    clerk,
  );
  expect(byClerk.reasons).toEqual({
    3: expect.stringMatching(/^Net price: .*€160.00.*Only a manager/),
    4: 'Date: This field is required Guests: This field is required',
  });
  expect((await run(['Reference;Guests', 'A1;AD:3'], clerk)).changes[2]).toEqual([
    'guests: AD:2 → AD:3',
    'netPrice: €320.00 → €480.00',
  ]);

  for (const [cells, reason] of [
    ['AD:5;;', 'only'],
    ['AD:0;;', 'Guests'],
    ['AD:4;$600;', 'priced in EUR'],
    [';-5;', 'Net price'],
    [';;Cancellation requested', 'does not plainly say'],
    ['AD:4;;Storniert', 'does not say whether'],
  ])
    expect((await run(['Reference;Guests;Net price;Status', `A1;${cells}`])).reasons[2]).toContain(
      reason,
    );
  expect([await seatsLeft(supplier, tour), sum(await posted())]).toEqual([1, 48_000]);

  kervan.clock.set(new Date('2027-05-20T12:00:00+03:00'));
  for (const lines of [
    ['Reference;Status', 'A1;İptal'],
    ['Reference;Name', 'A1;Li'],
  ])
    expect((await run(lines)).reasons[2]).toContain('has left');
  await run(['Reference;Net price', 'A1;470']);
  expect(sum(await posted())).toBe(47_000);
});

test('a reference names only this supplier’s booking from this partner', async () => {
  const other = await addSupplier(kervan, admin);
  const [tour, theirs] = [await addTour(supplier), await addTour(other)];
  const first = await addSeller([tour]);
  const second = await addSeller([tour]);
  await first.run([HEADER, 'X1;P1;14.05.2027;AD:2;Noor;;']);
  await other.post('/connections', { partnerId: first.partner.id, commissionRate: 0 });

  const cancelling = ['Reference;Status', 'X1;Cancelled'];
  for (const done of [await second.run(cancelling), await first.run(cancelling, other)])
    expect(done.reasons[2]).toContain('A cancelled booking is not imported');
  expect((await second.run([HEADER, 'X1;P1;14.05.2027;AD:1;Li;;'])).counts.created).toBe(1);
  expect((await reservationsOf(tour)).map(({ status }) => status)).toEqual([
    'CONFIRMED',
    'CONFIRMED',
  ]);
  expect(await reservationsOf(theirs, other)).toEqual([]);
});

test('a row moves a booking, its hotel and its product, and knows a retimed departure by its old time', async () => {
  const [flight, tour] = [await addFlight(supplier), await addTour(supplier)];
  const { run, posted, reseller } = await addSeller([flight, tour]);
  const header = 'Reference;Product;Date;Time;Guests;Name;Hotel';
  const file = [header, 'A1;P1;14.05.2027;05:30;AD:2;Noor;The Cave Hotel'];
  await run(file);
  await retime(supplier, flight, '06:15', { time: '05:30' });
  expect((await run(file)).counts.unchanged).toBe(1);
  expect((await reservationsOf(flight))[0].pickUp.place.name).toBe('Cave Hotel');

  expect((await run([header, 'A1;;15.06.2027;;AD:1;;old mill'])).changes[2]).toEqual([
    'date: 14 May 2027 → 15 Jun 2027',
    'time: 06:15 → 05:30',
    'guests: AD:2 → AD:1',
    'hotel: The Cave Hotel → old mill',
    'netPrice: €320.00 → €160.00',
  ]);
  const [{ id, pickUp }] = await reservationsOf(flight);
  expect(pickUp.place.name).toBe('Old Mill');

  const replacing = ['Reference;Product;Net price', 'A1;P2;150'];
  expect((await run(replacing)).counts.updated).toBe(1);
  expect((await run(replacing)).counts.unchanged).toBe(1);
  expect(await reseller.call('GET', `/bookings/${id}`)).toMatchObject({
    ...{ productId: tour.id, status: 'CONFIRMED', resellerReference: 'A1' },
    ...{ contact: { fullName: 'Noor' }, pricing: { net: 15_000 } },
  });
  expect(sum(await posted())).toBe(15_000);

  // The replaced reservation's own row, as an export has it, does not cancel its successor.
  const exported = await run([HEADER, 'A1;P1;15.06.2027;AD:1;Noor;0;CANCELLED']);
  expect(exported.counts.unchanged).toBe(1);
});

test('another product keeps the reseller’s ids for the guests, and never sheds a cancellation charge', async () => {
  const tours = [await addTour(supplier), await addTour(supplier)];
  const { run, reseller, posted } = await addSeller(tours);
  const order = await reseller.order(tours[0]);
  const unitItems = order.unitItems.map((item, index) => ({
    ...item,
    uuid: crypto.randomUUID(),
    resellerReference: `T${index}`,
  }));
  const { uuid } = await reseller.call('POST', '/bookings', { ...order, unitItems });
  const confirming = { contact: { fullName: 'Noor Haddad' }, resellerReference: 'A1' };
  await reseller.call('POST', `/bookings/${uuid}/confirm`, confirming);

  await run(['Reference;Product;Guests', 'A1;P2;AD:3']);
  const { id, ...moved } = await reseller.call('GET', `/bookings/${uuid}`);
  expect(moved).toMatchObject({
    productId: tours[1].id,
    unitItems: [...unitItems.map(({ unitId, ...ids }) => ids), { resellerReference: null }],
  });

  const guests = sameGuests(await supplier.get(`/reservations/${id}`)).slice(1);
  await supplier.post(`/reservations/${id}/changes`, { guests, refund: 'NONE' });
  expect((await run(['Reference;Product', 'A1;P1'])).reasons[2]).toContain('cancellation charge');
  expect(sum(await posted())).toBe(48_000);
});

test('bookings that share a reference are not guessed between', async () => {
  const tour = await addTour(supplier);
  const { run, reseller } = await addSeller([tour]);
  for (const date of ['2027-05-14', '2027-05-15']) {
    const { uuid } = await reseller.book(tour, date);
    await reseller.call('PATCH', `/bookings/${uuid}`, { resellerReference: 'CART' });
  }
  expect((await run(['Reference;Status', 'CART;Cancelled'])).reasons[2]).toContain('Several');
  const file = [HEADER, 'CART;P1;15.05.2027;AD:2;Noor Haddad;320;Cancelled'];
  expect([(await run(file)).counts.updated, (await run(file)).counts.unchanged]).toEqual([1, 1]);
  const standing = (await reservationsOf(tour)).filter(({ status }) => status === 'CONFIRMED');
  expect(standing).toMatchObject([{ date: '2027-05-14' }]);
});

test('a preview counts the seats that earlier batches take and free, and a stale one does nothing', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 8 } });
  const { run, preview } = await addSeller([tour]);
  const row = (reference, adults, status = '') =>
    `${reference};P1;14.05.2027;AD:${adults};Noor;;${status}`;
  const filler = (letter) => many(10, (index) => `${letter}${index};;;;;;`);
  await run([HEADER, row('A', 4), row('B', 2), row('C', 2)]);

  const done = await run([
    ...[HEADER, row('A', 4, 'Cancelled'), ...filler('X')],
    ...[row('B', 3), row('D', 2), ...filler('Y')],
    ...[row('C', 4), row('E', 1), row('F', 1)],
  ]);
  expect([done.counts, await seatsLeft(supplier, tour)]).toEqual([
    counts({ created: 2, updated: 2, refused: 22 }),
    0,
  ]);

  const stale = await preview([HEADER, row('B', 1)]);
  await run([HEADER, row('B', 2)]);
  expect((await startImport(kervan, supplier, stale)).reasons[2]).toContain('since the preview');
});

test('a new row is booked only if its status says that it stands', async () => {
  const tour = await addTour(supplier);
  const { run } = await addSeller([tour]);
  const statuses = ['Declined', 'Not confirmed', 'PENDING_CONFIRMATION', 'Onaylandı', ''];
  const rows = statuses.map((status, index) => `S${index};P1;14.05.2027;AD:1;Noor;;${status}`);
  expect((await run([HEADER, ...rows])).counts).toEqual(counts({ created: 3, refused: 2 }));
  expect((await run(['Reference;Status', 'S4;Declined'])).counts).toEqual(counts({ updated: 1 }));
  expect(await seatsLeft(supplier, tour)).toBe(18);
});

test('a reference that a spreadsheet took for a number is not booked a second time', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 10 } });
  const { run } = await addSeller([tour]);
  const file = (...references) => [
    HEADER,
    ...references.map((reference) => `${reference};P1;14.05.2027;AD:1;Noor;;`),
  ];
  expect((await run(file('004811', '2027041234567891'))).counts).toEqual(counts({ created: 2 }));
  expect((await run(file('4811', '2,02704E+15', '48110', '004811'))).reasons).toEqual({
    2: expect.stringContaining('004811 is booked already'),
    3: expect.stringContaining('last digits a spreadsheet has lost'),
  });
  expect(await seatsLeft(supplier, tour)).toBe(7);
});
