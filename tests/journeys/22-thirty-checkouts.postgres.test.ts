import { beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import { START } from '../support/clock';
import { acceptTerms } from '../support/dealings';
import { addListedTour } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { addCode, applyCode, chargeOn, checkOut } from '../support/promo-codes';
import { BEHIND_PROXY, openMarketplace, visitorOf } from '../support/storefront';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const tours = [];
for (let count = 0; count < 2; count++) {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  tours.push(await addListedTour(supplier, admin, { quota: { capacity: 500 } }));
}
beforeEach(() => kervan.clock.set(START));

/** Half with each supplier, so that no lock of one supplier's makes them take turns. */
function holds(length) {
  return Promise.all(
    Array.from({ length }, (_, index) => visitorOf(kervan).hold(market, tours[index % 2])),
  );
}

test('journey 22: of 30 simultaneous checkouts exactly 10 get a code for 10 uses, and a lapsed hold gives its use back', async () => {
  const { id, code } = await addCode(admin, { maxUses: 10 });
  const tried = await Promise.all((await holds(30)).map((page) => applyCode(page, code)));
  expect(tried.map(chargeOn).sort()).toEqual([
    ...Array(10).fill(36_800),
    ...Array(20).fill(40_800),
  ]);

  const [, ...others] = tried.filter((page) => chargeOn(page) === 36_800);
  await Promise.all(others.map((page) => checkOut(page)));
  expect(await admin.get(`/promo-codes/${id}`)).toMatchObject({ uses: 10, status: 'USED_UP' });

  kervan.clock.advance(15 * MINUTE);
  const late = await Promise.all((await holds(4)).map((page) => applyCode(page, code)));
  expect(late.map(chargeOn).sort()).toEqual([36_800, 40_800, 40_800, 40_800]);
});

test('of simultaneous checkouts that type one address after the code, one gets it', async () => {
  const { code } = await addCode(admin, { maxUsesPerEmail: 1 });
  const pages = await Promise.all((await holds(6)).map((page) => applyCode(page, code)));
  const done = await Promise.all(
    pages.map((page, index) => checkOut(page, `one+${index}@example.test`)),
  );
  expect(done.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  expect(done.find(({ status }) => status === 409).alert).toContain(
    'already been used with this e-mail address',
  );
});

test('guesses that are sent together are throttled like any others', async () => {
  const [page] = await holds(1);
  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, index) => applyCode(page, `GUESS${index}`)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(409),
    ...Array(4).fill(429),
  ]);
  const right = await applyCode(page, (await addCode(admin)).code);
  expect([right.status, chargeOn(right)]).toEqual([429, 40_800]);
});
