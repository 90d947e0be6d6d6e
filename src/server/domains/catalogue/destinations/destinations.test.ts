import { describe, expect, test } from 'vitest';
import {
  addDestination,
  called,
  destinationOf,
  firstId,
} from '../../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const other = await addSupplier(kervan, admin);

const names = async (query, client = admin) =>
  (await client.get('/destinations', query)).items.map(({ name }) => name);
const edit = ({ id, name, code, version }, fields) => [
  `/destinations/${id}`,
  destinationOf({ name, code, version, ...fields }),
];

test.each([
  ['istanbul', 'İstanbul'],
  ['ISPARTA', 'Isparta'],
  ['sanliurfa', 'Şanlıurfa'],
])('%s finds %s', async (q, name) => {
  expect(await names({ q })).toEqual([name]);
});

test('the 81 provinces sort in Turkish order', async () => {
  const provinces = await names({ type: 'PROVINCE', sort: 'name', pageSize: 100 });
  expect(provinces).toHaveLength(81);
  expect(provinces).toEqual(provinces.toSorted(new Intl.Collator('tr').compare));
  expect(provinces.join()).toContain('Bursa,Çanakkale,Çankırı,Çorum,Denizli');
});

describe('the tree', () => {
  async function chain(length) {
    const nodes = [];
    while (nodes.length < length)
      nodes.push(
        await admin.post(
          '/destinations',
          destinationOf({ name: `Level ${nodes.length}`, parentId: nodes.at(-1)?.id }),
        ),
      );
    return nodes;
  }

  test('has no cycle, even when two moves race', async () => {
    const [top, , bottom] = await chain(3);
    for (const { id } of [top, bottom])
      expect((await admin.refused.put(...edit(top, { parentId: id }))).code).toBe('tree_cycle');

    const [[a], [b]] = [await chain(1), await chain(1)];
    const move = (node, { id }) => {
      const [path, body] = edit(node, { parentId: id });
      return admin.send('PUT', path, { body });
    };
    expect(
      (await Promise.all([move(a, b), move(b, a)])).map(({ status }) => status).sort(),
    ).toEqual([200, 409]);
  });

  test('is at most 10 deep, counting what moves with a node', async () => {
    const [nodes, [branch]] = [await chain(10), await chain(2)];
    expect(
      (await admin.refused.post('/destinations', destinationOf({ parentId: nodes[9].id }))).code,
    ).toBe('tree_too_deep');
    expect((await admin.refused.put(...edit(branch, { parentId: nodes[8].id }))).code).toBe(
      'tree_too_deep',
    );
    expect((await admin.put(...edit(branch, { parentId: nodes[7].id }))).ancestors).toHaveLength(8);
    expect(await names({ within: nodes[7].id, sort: 'tree' })).toEqual([
      'Level 7',
      'Level 0',
      'Level 1',
      'Level 8',
      'Level 9',
    ]);
  });

  test('is published from the top down', async () => {
    const [, child] = await chain(2);
    await admin.post(`/destinations/${child.id}/submit`);
    expect((await admin.refused.post(`/destinations/${child.id}/publish`)).code).toBe(
      'parent_not_published',
    );
  });
});

test('a supplier’s proposal is its own until an admin publishes it, and then nobody’s', async () => {
  const proposal = await supplier.post('/destinations', destinationOf({ name: 'Mustafapaşa' }));
  const path = `/destinations/${proposal.id}`;
  await supplier.post(`${path}/submit`);
  expect((await supplier.refused.put(...edit(proposal, {}))).code).toBe('under_review');
  expect(
    (
      await supplier.refused.post('/products', {
        name: 'Walk',
        code: 'WALK',
        destinationId: proposal.id,
      })
    ).errors[0].path,
  ).toBe('destinationId');
  expect((await admin.get('/notifications')).items[0].text).toBe(
    'Mustafapaşa was proposed as a destination',
  );

  await admin.post(`${path}/reject`, { reason: 'Give its province.' });
  expect(await supplier.get(path)).toMatchObject({
    status: 'DRAFT',
    statusReason: 'Give its province.',
    canEdit: true,
  });
  await supplier.post(`${path}/submit`);
  await admin.post(`${path}/publish`);

  expect(await other.get(path)).toMatchObject({ proposedBy: null, canEdit: false, actions: [] });
  expect((await other.get(`${path}/history`)).items).toEqual([]);
  expect((await supplier.refused.put(...edit(proposal, {}))).status).toBe(403);
  expect((await supplier.refused.delete(path)).status).toBe(403);
});

test('one that is in use is neither unpublished nor deleted, and says what uses it', async () => {
  const { id } = await addDestination(admin);
  await addDraft(supplier, { name: 'Valley walk', destinationId: id });
  for (const refusal of [
    await admin.refused.post(`/destinations/${id}/unpublish`),
    await admin.refused.delete(`/destinations/${id}`),
  ]) {
    expect(refusal).toMatchObject({
      code: 'in_use',
      errors: [{ message: 'Product: Valley walk' }],
    });
  }
});

test('its products follow a change of time zone, unless that would move a booked departure', async () => {
  const place = await addDestination(admin);
  const tour = await addTour(supplier, { product: { destinationId: place.id } });
  for (const timeZone of ['+03:00', 'Mars/Olympus'])
    expect((await admin.refused.put(...edit(place, { timeZone }))).errors[0].code).toBe(
      'invalid_time_zone',
    );

  const moved = await admin.put(...edit(place, { timeZone: 'europe/berlin' }));
  const { reference, startsAt, timeZone } = await supplier.post('/reservations', booking(tour));
  expect([startsAt, timeZone]).toEqual(['2027-05-14T04:00:00.000Z', 'Europe/Berlin']);
  expect(JSON.stringify(await admin.refused.put(...edit(moved, {})))).toContain(reference);
});

test('its categories keep their order, and only an admin sets them', async () => {
  const categoryIds = [
    await firstId(admin, '/product-categories', 'Wellness'),
    await firstId(admin, '/product-categories', 'Adventure'),
  ];
  expect((await addDestination(admin, { categoryIds })).categories).toMatchObject([
    { name: 'Wellness', ordinal: 1 },
    { name: 'Adventure', ordinal: 2 },
  ]);
  expect(
    (await supplier.refused.post('/destinations', destinationOf({ categoryIds }))).status,
  ).toBe(403);
});

describe('translated content', () => {
  test('is sanitized, and keeps no blanks', async () => {
    const fullDescription =
      '<p onclick="x()">A <b>town</b> <a href="javascript:x()">here</a><script>x()</script><img src="//elsewhere.invalid"></p>';
    const { content } = await admin.post(
      '/destinations',
      destinationOf({
        content: { EN: { title: '  ', fullDescription }, DE: { fullDescription: '<p> </p>' } },
      }),
    );
    expect(content).toEqual({
      EN: {
        fullDescription:
          '<p>A <strong>town</strong> <a rel="noopener noreferrer nofollow">here</a></p>',
      },
    });
  });

  test('marks a translation whose source has changed, until it is edited or said to be right', async () => {
    const texts = (EN, TR = 'Kasaba') => ({
      content: {
        EN: { title: EN, summary: 'Old' },
        TR: { title: TR, summary: 'Eski' },
        DE: { title: 'Stadt' },
      },
    });
    let record = await admin.post(
      '/destinations',
      destinationOf({ name: 'Marked', ...texts('Town') }),
    );
    const outdatedAfterSaving = async (fields) =>
      (record = await admin.put(...edit(record, fields))).outdated;

    expect(await outdatedAfterSaving(texts('City'))).toEqual({ TR: ['title'], DE: ['title'] });
    expect(await names({ translation: 'OUTDATED' })).toEqual(['Marked']);
    expect(await outdatedAfterSaving(texts('City', 'Şehir'))).toEqual({ DE: ['title'] });
    expect(await outdatedAfterSaving({ ...texts('City', 'Şehir'), stillRight: ['DE'] })).toEqual(
      {},
    );
  });
});

test('a category is featured once in a destination, and found by the name of either', async () => {
  const pair = async (destination, category) => ({
    ...called(`${category} in ${destination}`),
    destinationId: await firstId(admin, '/destinations', destination),
    categoryId: await firstId(admin, '/product-categories', category),
  });
  for (const each of [
    ['İzmir', 'Cruises'],
    ['İzmir', 'Wellness'],
    ['Muğla', 'Cruises'],
  ])
    await admin.post('/featured-categories', await pair(...each));
  const found = async (query) =>
    (await supplier.get('/featured-categories', { ...query, sort: 'name' })).items.map(
      ({ name }) => name,
    );

  expect(await found({ destinationName: 'izmir' })).toEqual([
    'Cruises in İzmir',
    'Wellness in İzmir',
  ]);
  expect(await found({ destinationName: 'MUGLA', categoryName: 'tekne' })).toEqual([
    'Cruises in Muğla',
  ]);
  expect(
    (await admin.refused.post('/featured-categories', await pair('Muğla', 'Cruises'))).code,
  ).toBe('already_featured');
});
