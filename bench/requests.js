// What is asked. Each case's `prepare` gives a function that makes its next request.
import { addPartner } from '../tests/support/octo';
import { addStaff } from '../tests/support/people';
import { addLiveSite } from '../tests/support/storefront';
import { booking } from '../tests/support/tours';
import { day } from './load.js';

const API = '/api/v1';

/** One supplier only reads, so that its data is the same at both sizes. Another writes. */
export async function makeCast(kervan, admin) {
  const [reader, writer] = await Promise.all(
    [0, 1].map(async (number) => {
      const [{ id }] = await kervan.sql(
        `select id from organizations where name = 'Bench Tours ${number}'`,
      );
      const manager = await addStaff(kervan, { organizationId: id }, 'MANAGER');
      const products = await kervan.sql(
        `select products.id, products.code, packages.id as "packageId", category_id as "categoryId", destination_id as "destinationId"
         from products join packages on product_id = products.id where products.organization_id = $1 order by 1`,
        [id],
      );
      return { ...manager, products, token: await manager.token() };
    }),
  );
  await kervan.sql('update quota_contracts set capacity = 1000000 where organization_id = $1', [
    writer.organizationId,
  ]);
  const site = await addLiveSite(reader);
  const { key } = await reader.post('/connections', {
    partnerId: (await addPartner(admin)).id,
    commissionRate: 2000,
  });
  // Its limit would end the measurement.
  await kervan.sql('update connections set requests_per_minute = 1000000');
  return {
    reader,
    writer,
    admin: { token: await admin.token() },
    partner: { token: key },
    site: new URL(site.url).pathname,
  };
}

function requestOf({ token }, method, path, body) {
  return {
    method,
    path,
    body: body && JSON.stringify(body),
    headers: {
      'octo-capabilities': 'octo/pricing',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
  };
}

const inTurn = (list, turn) => list[turn % list.length];
const always = (who, path) => () => () => requestOf(who, 'GET', API + path);
const eachProduct = (who) => () => (turn) =>
  requestOf(who, 'GET', `${API}/products/${inTurn(who.products, turn).id}`);

/** Those that the baseline answers too, with the share of its speed that Kervan aims for. */
export function comparedCases(kervan, { admin, reader, writer }) {
  const hold = (product, date) =>
    requestOf(writer, 'POST', `${API}/reservations`, booking(product, { date }));
  // 500 products on 20 days. The prime stride visits all 10,000 before any comes again, and the
  // count runs on through the rounds and both sides, so that neither finds a departure warmed up.
  let departure = 0;
  const holdElsewhere = () => {
    departure = (departure + 7919) % 10_000;
    return hold(inTurn(writer.products, departure), day(100 + Math.floor(departure / 500)));
  };
  return [
    { name: 'list', goal: 0.7, prepare: always(admin, '/products?sort=name') },
    {
      name: 'deep-page',
      goal: 0.7,
      prepare: async () => always(admin, `/products?sort=name&page=${await middlePage(kervan)}`)(),
    },
    { name: 'search', goal: 0.7, prepare: always(admin, '/products?sort=name&q=ekov') },
    { name: 'supplier-list', goal: 0.4, prepare: always(reader, '/products?sort=name') },
    { name: 'detail', goal: 0.2, prepare: eachProduct(reader) },
    {
      name: 'update',
      goal: 0.1,
      async prepare() {
        const rows = await kervan.sql(
          'select id, version from products where organization_id = $1',
          [writer.organizationId],
        );
        const versions = new Map(rows.map(({ id, version }) => [id, version]));
        return (turn) => {
          const { id, packageId, ...fields } = inTurn(writer.products, turn);
          const version = versions.get(id);
          versions.set(id, version + 1);
          return requestOf(writer, 'PUT', `${API}/products/${id}`, {
            ...fields,
            name: `Tour ${fields.code}, edition ${version}`,
            version,
          });
        };
      },
    },
    { name: 'book-hot', goal: 0.2, prepare: () => () => hold(writer.products[0], day(90)) },
    { name: 'book-spread', goal: 0.2, prepare: () => holdElsewhere },
  ];
}

/** Offset 50,000 at full size. */
async function middlePage(kervan) {
  const [{ count }] = await kervan.sql('select count(*)::int from products');
  return Math.floor(count / 20) + 1;
}

export function screenCases({ admin, reader, partner, site }) {
  const calendar = ({ id, packageId }) => ({
    productId: id,
    optionId: packageId,
    localDateStart: day(1),
    localDateEnd: day(365),
  });
  return [
    { name: 'supplier-products', prepare: always(reader, '/products?sort=name') },
    { name: 'supplier-product', prepare: eachProduct(reader) },
    { name: 'supplier-reservations', prepare: always(reader, '/reservations') },
    { name: 'supplier-reservation-search', prepare: always(reader, '/reservations?q=nowak') },
    { name: 'supplier-dashboard', prepare: always(reader, '/dashboard') },
    {
      name: 'octo-calendar',
      prepare: () => (turn) =>
        requestOf(
          partner,
          'POST',
          '/octo/availability/calendar',
          calendar(inTurn(reader.products, turn)),
        ),
    },
    {
      name: 'storefront-product',
      prepare: () => (turn) =>
        requestOf({}, 'GET', `${site}/en/products/${inTurn(reader.products, turn).id}`),
    },
    { name: 'admin-reservations', prepare: always(admin, '/reservations') },
    { name: 'admin-reservation-search', prepare: always(admin, '/reservations?q=guest4242@') },
    { name: 'admin-dashboard', prepare: always(admin, '/dashboard') },
  ];
}
