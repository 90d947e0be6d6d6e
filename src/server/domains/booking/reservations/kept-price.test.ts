import { expect, test } from 'vitest';
import { sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addPackage,
  addTour,
  ADULT,
  booking,
  CHILD,
  INFANT,
  party,
  priceInput,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

// Adults are €40, and €25 in a party of six. So six pay €150, and five would pay €200.

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, {
  guestTypes: [ADULT, CHILD, INFANT],
  quota: { capacity: 200 },
  rates: [
    { guestType: 'ADULT', amount: 4000 },
    { guestType: 'ADULT', minParty: 6, amount: 2500 },
    { guestType: 'CHILD', amount: 1000 },
  ],
});
const picnic = await addPackage(supplier, tour, { code: 'PICNIC', type: 'EXTRA_SERVICE' });
await supplier.post(
  `/products/${tour.id}/price-contracts`,
  priceInput(picnic.id, {}, { name: 'Picnic', rates: [{ packageId: picnic.id, amount: 700 }] }),
);

const picnics = (quantity) => (quantity ? [{ packageId: picnic.id, quantity }] : []);
const reserve = (counts, fields?, product = tour) =>
  supplier.post(
    '/reservations',
    booking(product, { confirm: true, guests: party(counts), ...fields }),
  );
const change = ({ id }, input) => supplier.post(`/reservations/${id}/changes`, input);
const without1st = (made) => sameGuests(made).slice(1);
const retyped = (made, from, to) =>
  sameGuests(made).map((guest) => (guest.type === from ? { ...guest, type: to } : guest));

async function fiveAtThePriceOfSix(others = {}) {
  const six = await reserve({ ADULT: 6, ...others });
  const five = await change(six, { guests: without1st(six) });
  expect(five).toMatchObject({ charged: 15_000, adjustments: [{ kind: 'KEPT_PRICE' }] });
  return five;
}

test('an infant who becomes the sixth adult ends the kept price', async () => {
  const made = await fiveAtThePriceOfSix({ INFANT: 1 });
  expect(await change(made, { guests: retyped(made, 'INFANT', 'ADULT') })).toMatchObject({
    charged: 15_000,
    adjustments: [],
  });
});

test('a free infant who takes no seat is added for nothing', async () => {
  const made = await fiveAtThePriceOfSix();
  const guests = [...sameGuests(made), { type: 'INFANT' }];
  expect((await change(made, { guests })).charged).toBe(15_000);
});

test.each([
  { adults: 4, children: 1, charged: 15_000 },
  { adults: 1, children: 4, charged: 8000 },
  { adults: 1, children: 1, charged: 5000 },
])(
  'a kept price is no discount: $adults adults and $children children pay $charged',
  async ({ adults, children, charged }) => {
    const made = await fiveAtThePriceOfSix();
    const guests = [...sameGuests(made).slice(0, adults), ...party({ CHILD: children })];
    expect((await change(made, { guests })).charged).toBe(charged);
  },
);

test.each([0, 1, 2])(
  'a guest cancels at the kept price, and in the same request one picnic becomes %i',
  async (quantity) => {
    const made = await reserve({ ADULT: 6 }, { extras: picnics(1) });
    const { charged } = await change(made, { guests: without1st(made), extras: picnics(quantity) });
    expect(charged).toBe(15_000 + 700 * quantity);
  },
);

test('a guest cancels at the kept price while the others’ birth dates are filled in', async () => {
  const made = await reserve({ ADULT: 6 });
  const guests = without1st(made).map((guest) => ({ ...guest, birthDate: '1990-01-01' }));
  expect((await change(made, { guests })).charged).toBe(15_000);
});

test('an infant who turns out to need a seat gets a second vehicle', async () => {
  const transfer = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }, INFANT],
    quota: { strategy: 'PER_UNIT', capacity: 3 },
    rates: [{ groupSize: 3, amount: 4500 }],
  });
  const made = await reserve({ ADULT: 3, INFANT: 1 }, {}, transfer);
  expect(await change(made, { guests: retyped(made, 'INFANT', 'ADULT') })).toMatchObject({
    charged: 9000,
    seats: 2,
  });
});
