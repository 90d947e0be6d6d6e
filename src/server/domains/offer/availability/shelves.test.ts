import { beforeEach, expect, test } from 'vitest';
import { addDestination, firstId } from '../../../../../tests/support/catalogue';
import { differencesIn } from '../../../../../tests/support/check';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms, D2 } from '../../../../../tests/support/dealings';
import { addListedTour } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { cardsIn, openMarketplace, visitorOf } from '../../../../../tests/support/storefront';
import { booking, party, priceInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY, MINUTE } from '../../../../shared/dates';
import { restockShelves } from './restock';
import { slugKey } from '../../../../storefront/slugs';

// Each test stores the shelf, changes something, and expects the next page to show the change.

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const { open } = visitorOf(kervan);
beforeEach(() => kervan.clock.set(START));

const ONE_DAY = { startDate: '2027-05-14', endDate: '2027-05-14' };
const restock = () => kervan.runJob(restockShelves);
let count = 0;

async function addStored(options = {}, owner = supplier) {
  const place = await addDestination(admin);
  const product = { name: `Tour ${++count}x`, destinationId: place.id, ...options.product };
  const tour = await addListedTour(owner, admin, { ...options, product });
  await restock();
  return { ...tour, place };
}

async function acceptEdit({ listingId }) {
  const path = `/listings/${listingId}/changes`;
  await admin.post(`${path}/accept`, { fingerprint: (await admin.get(path)).fingerprint });
}

async function differences() {
  // The tests turn the clock back, which leaves a lapsed hold without its seats.
  return (await differencesIn(kervan)).filter((each) => each.startsWith('Website'));
}

/** With the guest's 2% of the fee. */
function priceIn(html, id) {
  return /€([\d.]+)/.exec(cardsIn(html).find((card) => card.id === id)?.text)?.[1] ?? null;
}

/** The tour's price as the search, its destination's list, the sitemap and the search's choices show it. */
async function listedAt({ id, name, place }) {
  const seen = [];
  for (const query of [`q=${name.split(' ')[1]}`, `destination=${place.id}&sort=price`]) {
    const { html } = await open(`${market.url}/en/search?${query}`);
    const price = priceIn(html, id);
    expect(html).toContain(price ? '>1 result<' : '>0 results<');
    expect(html.includes(`<option value="${place.id}"`)).toBe(price !== null);
    seen.push(price);
  }
  expect(seen[1]).toBe(seen[0]);
  expect((await open(`${market.url}/sitemap.xml`)).html.includes(slugKey(id))).toBe(
    seen[0] !== null,
  );
  return seen[0];
}

/** Before the job has run, and after. */
async function expectListedAt(tour, price) {
  expect(await listedAt(tour)).toBe(price);
  await restock();
  expect(await kervan.sql('select from shelf_changes')).toEqual([]);
  expect(await listedAt(tour)).toBe(price);
}

test('a change of price, quota, name or status holds from the next request', async () => {
  const tour = await addStored({ quota: ONE_DAY });
  const path = `/products/${tour.id}`;
  await expectListedAt(tour, '204.00');
  await supplier.post(
    `${path}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 15_000 }, { priority: 1 }),
  );
  expect((await open(`${market.url}/en${path}`)).html).toContain('"lowPrice":"153.00"');
  await expectListedAt(tour, '153.00');

  const day = { from: '2027-05-14', to: '2027-05-14', packageIds: [tour.packageId] };
  await supplier.post(`${path}/departure-changes`, { ...day, change: 'CLOSE' });
  expect((await open(`${market.url}/en${path}`)).status).toBe(404);
  await expectListedAt(tour, null);
  await supplier.post(`${path}/departure-changes`, { ...day, change: 'REOPEN' });
  await expectListedAt(tour, '153.00');

  await kervan.sql(`update products set name = 'Tour renamed' where id = $1`, [tour.id]);
  await expectListedAt(tour, '153.00');
  await acceptEdit(tour);
  await expectListedAt({ ...tour, name: 'Tour renamed' }, '153.00');
  await supplier.post(`${path}/unpublish`);
  await expectListedAt({ ...tour, name: 'Tour renamed' }, null);
});

test('only a sale that may fill its departure outdates an entry, and a lapse puts the tour back', async () => {
  const tour = await addStored({ quota: ONE_DAY });
  const sell = (ADULT, confirm) =>
    supplier.post('/reservations', booking(tour, { guests: party({ ADULT }), confirm }));
  await sell(18, true);
  expect(await kervan.sql('select from shelf_changes')).toEqual([]);
  await sell(2, false);
  await expectListedAt(tour, null);
  kervan.clock.advance(15 * MINUTE);
  await expectListedAt(tour, '204.00');

  const { id } = await sell(2, true);
  await expectListedAt(tour, null);
  await supplier.post(`/reservations/${id}/cancel`);
  await expectListedAt(tour, '204.00');
});

test('a confirmation that commits just after its hold was stored as lapsed takes the tour off', async () => {
  const tour = await addStored({ quota: ONE_DAY });
  const { id } = await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 20 }), confirm: false }),
  );
  kervan.clock.advance(15 * MINUTE);
  await expectListedAt(tour, '204.00');

  // Its transaction began a minute before.
  kervan.clock.advance(-MINUTE);
  await supplier.post(`/reservations/${id}/confirm`, {});
  kervan.clock.advance(MINUTE);
  await expectListedAt(tour, null);
});

test('time alone takes a tour off at its last cut-off, and puts one on 540 days ahead', async () => {
  const far = { startDate: '2028-11-06', endDate: '2028-11-30' };
  const [soon, later] = [
    await addStored({ quota: ONE_DAY }),
    await addStored({ price: far, quota: far }),
  ];
  kervan.clock.set('2027-05-14T05:59:00+03:00');
  expect([await listedAt(soon), await listedAt(later)]).toEqual(['204.00', null]);
  kervan.clock.advance(MINUTE);
  expect([await listedAt(soon), await listedAt(later)]).toEqual([null, null]);
  kervan.clock.set('2027-05-16T00:00:00+03:00');
  await expectListedAt(later, '204.00');
});

const priceOn = async ({ id, place }, date) => {
  const { html } = await open(`${market.url}/en/search?destination=${place.id}&date=${date}`);
  return priceIn(html, id);
};

test('a search for one date follows sales, the cut-off and the last day on sale', async () => {
  const years = { startDate: '2027-05-01', endDate: '2029-05-01' };
  const tour = await addStored({ price: years, quota: years });
  const onDays = (...dates) => Promise.all(dates.map((date) => priceOn(tour, date)));
  expect(await onDays('2027-04-30', '2027-05-14', '2028-11-05')).toEqual([null, '204.00', null]);

  await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 20 }), confirm: true }),
  );
  for (const step of [() => {}, restock]) {
    await step();
    expect(await onDays('2027-05-07', '2027-05-14', '2027-05-21')).toEqual([
      '204.00',
      null,
      '204.00',
    ]);
  }
  kervan.clock.set('2027-05-15T05:59:00+03:00');
  expect(await onDays('2027-05-15', '2028-11-05', '2028-11-06')).toEqual([
    '204.00',
    '204.00',
    null,
  ]);
  kervan.clock.advance(MINUTE);
  expect(await onDays('2027-05-15', '2027-05-16')).toEqual([null, '204.00']);

  // The search reads the stored price, and the check finds it wrong.
  await kervan.sql('update shelf_days set amount = 100 where product_id = $1', [tour.id]);
  expect(await onDays('2027-05-16')).toEqual(['1.02']);
  expect(await differences()).toEqual([
    `Website ${market.id} has wrong prices by day for product ${tour.id}`,
  ]);
  await supplier.post(`/products/${tour.id}/unpublish`);
});

test('a last day that is open past midnight leaves the lists when its own page goes', async () => {
  const openingHours = { opens: '20:00', closes: '04:00' };
  const tour = await addStored({
    quota: { ...ONE_DAY, startTimes: [], openingHours, cutoffMinutes: 0 },
  });
  kervan.clock.set('2027-05-14T23:59:00+03:00');
  expect([await listedAt(tour), await priceOn(tour, '2027-05-14')]).toEqual(['204.00', '204.00']);
  kervan.clock.advance(MINUTE);
  expect(await priceOn(tour, '2027-05-14')).toBe(null);
  await expectListedAt(tour, null);
});

test('licences, their rules and a ban hold from the next request', async () => {
  const owner = await addSupplier(kervan, admin);
  await acceptTerms(owner);
  const categoryId = await firstId(admin, '/product-categories', 'Aerial');
  const tour = await addStored({ product: { categoryId } }, owner);
  const { organizationId } = owner;
  await kervan.sql('delete from licenses where organization_id = $1', [organizationId]);
  await restock();

  await kervan.sql(
    `insert into license_rules values ($1, '{TRANSFER_D2}') on conflict (category_id) do update set types = '{TRANSFER_D2}'`,
    [categoryId],
  );
  await expectListedAt(tour, null);
  await kervan.sql(
    `insert into licenses (organization_id, ordinal, type, number, issue_authority, issue_date, expiration_date)
     values ($1, 0, 'TRANSFER_D2', '1', $2, '2027-04-01', '2027-04-05')`,
    [organizationId, D2.issueAuthority],
  );
  await expectListedAt(tour, '204.00');
  kervan.clock.advance(DAY);
  await expectListedAt(tour, null);
  kervan.clock.set(START);
  await kervan.sql('delete from license_rules where category_id = $1', [categoryId]);
  await expectListedAt(tour, '204.00');

  await admin.post(`/organizations/${organizationId}/ban`, { reason: 'Fraud' });
  await expectListedAt(tour, null);
});

test('a search finds a tour by the texts of the visitor’s language', async () => {
  const tour = await addStored();
  await kervan.sql(`update products set content_language = 'EN', content = $2 where id = $1`, [
    tour.id,
    JSON.stringify({ EN: { title: 'Quayside 100%' }, TR: { title: 'Rıhtım gezisi' } }),
  ]);
  await acceptEdit(tour);
  const finds = async (locale, q) =>
    (await open(`${market.url}/${locale}/search?q=${encodeURIComponent(q)}`)).html.includes(
      tour.id,
    );
  for (const step of [() => {}, restock]) {
    await step();
    expect([await finds('tr', 'RIHTIM'), await finds('en', 'rihtim')]).toEqual([true, false]);
    expect([await finds('de', 'quayside'), await finds('tr', 'quayside')]).toEqual([true, false]);
    expect([await finds('en', '100%'), await finds('en', "q%e'$1\\")]).toEqual([true, false]);
    expect(await finds('en', `quayside ${tour.place.name}`)).toBe(true);
  }
});

test('kervan check finds an entry that is wrong or missing', async () => {
  const { id } = await addStored();
  kervan.clock.advance(3 * DAY);
  expect(await differences()).toEqual([]);
  await kervan.sql('update shelf_entries set amount = 100 where product_id = $1', [id]);
  expect(await differences()).toEqual([
    `Website ${market.id} lists product ${id} at 100 EUR, and it is on sale at 20000 EUR`,
  ]);
  await kervan.sql('delete from shelf_entries where product_id = $1', [id]);
  expect(await differences()).toEqual([expect.stringContaining('at no price, and')]);
  await kervan.sql('insert into shelf_changes default values');
  await restock();
  expect(await differences()).toEqual([]);
});

test('the job stores a product once, however often it changed', async () => {
  const { id } = await addStored({ quota: ONE_DAY });
  for (const statement of [
    'create table stored (product_id uuid)',
    `create function note_stored() returns trigger language plpgsql
      as 'begin insert into stored values (new.product_id); return null; end'`,
    'create trigger noted after insert on shelf_entries for each row execute function note_stored()',
  ])
    await kervan.sql(statement);
  await kervan.sql(
    'insert into shelf_changes select organization_id, id from products, generate_series(1, 250) where id = $1',
    [id],
  );
  await restock();
  expect(await kervan.sql('select * from stored where product_id = $1', [id])).toHaveLength(1);
  expect(await kervan.sql('select from shelf_changes')).toEqual([]);
});

async function totalShown() {
  return Number(/>(\d+) results?</.exec((await open(`${market.url}/en/search`)).html)[1]);
}

test('the total of all products is exact before and after the job, and kervan check verifies it', async () => {
  const tour = await addStored();
  const total = await totalShown();
  expect(await kervan.sql('select from shelf_entries where amount is not null')).toHaveLength(
    total,
  );
  for (const [action, expected] of [
    ['unpublish', total - 1],
    ['publish', total],
  ]) {
    await supplier.post(`/products/${tour.id}/${action}`);
    expect(await totalShown()).toBe(expected);
    await restock();
    expect(await totalShown()).toBe(expected);
  }

  const wrong = async () => (await differencesIn(kervan)).filter((each) => /^The list/.test(each));
  expect(await wrong()).toEqual([]);
  await kervan.sql('update shelf_sizes set entries = entries + 1');
  expect(await wrong()).toEqual([
    `The list of website ${market.id} counts ${total + 1} products, and has ${total}`,
  ]);
  await kervan.sql('insert into shelf_changes default values');
  await restock();
  expect(await wrong()).toEqual([]);
});

test('a large shelf gives the same pages for a common word, a rare one and one that only comes late', async () => {
  const [first, second] = [await addStored(), await addStored()];
  await kervan.sql(
    `insert into shelf_entries (product_id, website_id, created_at, amount, currency, per_group, words, valid_from, score)
     select lpad(to_hex(n), 32, '0')::uuid, $1, $2, 100, 'EUR', false,
       concat_ws(' ', case when n % 2 = 0 then 'tour' end, case when n > 1500 then 'late' end), $2, -n
     from generate_series(1, 2000) n`,
    [market.id, START],
  );
  await kervan.sql('insert into shelf_changes (product_id) values ($1)', [first.id]);
  const search = async (text, offset) =>
    (
      await kervan.sql(
        `select search_shelf($1::text::jsonb, $2, '2027-04-05', 540) as page
         from set_config('kervan.website_id', $3, true)`,
        [
          JSON.stringify({
            words: [{ phrase: 0, text }],
            order: 'score',
            counts: true,
            limit: 2,
            offset,
          }),
          START,
          market.id,
        ],
      )
    )[0].page;
  for (const text of ['tour', 'late', second.name])
    for (const offset of [0, 2]) {
      const all = await kervan.sql(
        `select product_id as id from shelf_entries where amount is not null and words like containing($1)
         order by score desc, created_at desc, product_id`,
        [text],
      );
      expect(await search(text, offset)).toMatchObject({
        total: all.length,
        items: all.slice(offset, offset + 2),
        outdated: 1,
      });
    }
});
