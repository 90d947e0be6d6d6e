// What Kervan is measured against: Fastify, pg, a token look-up and prepared SQL on the same tables and indexes.
import { createHash, randomBytes } from 'node:crypto';
import fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const app = fastify();
const names = new Map();

/** A statement with a name is prepared once on each connection. */
async function prepared(client, text, values) {
  if (!names.has(text)) names.set(text, `statement_${names.size}`);
  return (await client.query({ name: names.get(text), text, values })).rows;
}

app.addHook('onRequest', async (request, reply) => {
  const rows = await prepared(
    pool,
    `select users.id, name, organization_id from sessions join users on users.id = user_id
     where token_hash = $1 and expires_at > now()`,
    [createHash('sha256').update(request.headers.authorization.slice(7)).digest('hex')],
  );
  request.user = rows[0];
  if (!request.user) return reply.status(401).send();
});

async function inTransaction(work) {
  const client = await pool.connect();
  try {
    await client.query('begin');
    const result = await work((text, values) => prepared(client, text, values));
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback');
    throw error;
  } finally {
    client.release();
  }
}

const RELATED = `
  json_build_object('id', o.id, 'name', o.name) as organization,
  json_build_object('id', c.id, 'name', c.content -> 'EN' ->> 'name') as category,
  json_build_object('id', d.id, 'name', d.name) as destination,
  json_build_object('id', l.id, 'status', l.status) as listing,
  (select file_id from media where owner_id = p.id and kind = 'IMAGE' order by ordinal limit 1) as thumbnail`;
const JOINS = `
  join organizations o on o.id = p.organization_id
  left join categories c on c.id = p.category_id
  left join destinations d on d.id = p.destination_id
  left join listings l on l.organization_id = p.organization_id and l.product_id = p.id`;
const BY_NAME = 'order by sort_name, id';
const DETAIL = `select p.*, ${RELATED},
    array(select tag_id from product_tags where product_id = p.id) as tags
  from products p ${JOINS} where p.id = $1 and p.organization_id = $2`;

app.get('/api/v1/products', async ({ query: { q, page = 1 }, user }) => {
  const [where, values] = q
    ? ['search_text like containing($1)', [q]]
    : user.organization_id
      ? ['organization_id = $1', [user.organization_id]]
      : ['true', []];
  // The page is cut first, and only its rows are joined. A search counts its matches in the same pass.
  const items = await prepared(
    pool,
    `select p.id, p.name, p.code, p.time_zone, p.status, p.updated_at, ${RELATED}, page.total
     from (select id, ${q ? 'count(*) over ()' : `(select count(*) from products where ${where})`}::int as total
       from (select * from products where ${where} ${q ? 'offset 0' : ''}) matches ${BY_NAME} limit 10 offset ${(Number(page) - 1) * 10}) page
     join products p using (id) ${JOINS} order by sort_name, p.id`,
    values,
  );
  return { items, total: items[0].total };
});

app.get(
  '/api/v1/products/:id',
  async ({ params, user }) => (await prepared(pool, DETAIL, [params.id, user.organization_id]))[0],
);

function record(query, user, subject, id, name, action, changes) {
  return query(
    `insert into history (organization_id, subject, subject_id, root_id, subject_name, action, actor_id, actor_name, changes, at)
     values ($1, $2, $3, $3, $4, $5, $6, $7, $8, now())`,
    [user.organization_id, subject, id, name, action, user.id, user.name, JSON.stringify(changes)],
  );
}

app.put('/api/v1/products/:id', ({ params: { id }, body, user }) =>
  inTransaction(async (query) => {
    const [before] = await query(
      'select name from products where id = $1 and organization_id = $2 and version = $3 for update',
      [id, user.organization_id, body.version],
    );
    await query(
      `update products set name = $2, code = $3, category_id = $4, destination_id = $5, version = version + 1, updated_at = now() where id = $1`,
      [id, body.name, body.code, body.categoryId, body.destinationId],
    );
    await record(query, user, 'Product', id, body.name, 'update', [
      { field: 'name', before: before.name, after: body.name },
    ]);
    return (await query(DETAIL, [id, user.organization_id]))[0];
  }),
);

app.post('/api/v1/reservations', ({ body: { packageId, date, time, guests, contact }, user }) =>
  inTransaction(async (query) => {
    const rates = await query(
      `select p.id as product_id, p.time_zone, p.cancellation_policy, c.currency, r.guest_type, r.amount::int, q.capacity
       from rates r
       join price_contracts c on c.id = r.price_contract_id and $3 between c.start_date and c.end_date
       join products p on p.id = c.product_id and p.status = 'PUBLISHED'
       join quota_packages using (package_id)
       join quota_contracts q on q.id = quota_contract_id and $3 between q.start_date and q.end_date
       where package_id = $1 and r.organization_id = $2 and r.min_party <= $4 and $5 = any (q.start_times)
         and (r.weekdays is null or extract(isodow from $3)::int = any (r.weekdays))
       order by q.priority desc, c.priority desc, r.weekdays is null, r.min_party desc`,
      [packageId, user.organization_id, date, guests.length, time],
    );
    const [
      { product_id: productId, capacity, currency, time_zone: zone, cancellation_policy: policy },
    ] = rates;
    const lines = guests.map(({ type }) => ({
      rule: 'PER_PERSON',
      type,
      amount: rates.find((rate) => rate.guest_type === type).amount,
    }));
    const total = lines.reduce((sum, { amount }) => sum + amount, 0);

    const [{ id: poolId }] = await query(
      `insert into pools (organization_id, product_id, date, time, strategy, capacity, taken, package_id) values ($1, $2, $3, $4, 'PER_PERSON', $5, $6, $7)
       on conflict (organization_id, product_id, date, time, package_id)
       do update set taken = pools.taken + $6 where pools.taken + $6 <= pools.capacity returning id`,
      [user.organization_id, productId, date, time, capacity, guests.length, packageId],
    );
    const [made] = await query(
      `insert into reservations (organization_id, reference, product_id, package_id, date, time, time_zone, starts_at, last_entry_at,
         channel, status, expires_at, guest_count, seats, currency, total, charged, quote, cancellation_policy, locale, contact_name,
         created_at, updated_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8::timestamp at time zone $7, $8::timestamp at time zone $7, 'DESK', 'CREATED', now() + interval '1 hour', $9, $9,
         $10, $11, $11, $12, $13, 'EN', $14, now(), now())
       returning *`,
      [
        user.organization_id,
        randomBytes(6).toString('hex'),
        productId,
        packageId,
        date,
        time,
        zone,
        `${date} ${time}`,
        guests.length,
        currency,
        total,
        { lines, total },
        JSON.stringify(policy),
        contact.name,
      ],
    );
    await query(
      `with terms as (insert into reservation_terms (organization_id, reservation_id, sold_terms) values ($1, $2, $7))
       insert into seat_claims (organization_id, reservation_id, pool_id, package_id, seats, expires_at) values ($1, $2, $3, $4, $5, $6)`,
      [user.organization_id, made.id, poolId, packageId, guests.length, made.expires_at, { rates }],
    );
    await query(
      `insert into guests (organization_id, reservation_id, type, ordinal, needs_id_check)
       select $1, $2, type, ordinal - 1, false from unnest($3::text[]) with ordinality party (type, ordinal)`,
      [user.organization_id, made.id, guests.map(({ type }) => type)],
    );
    await record(query, user, 'Reservation', made.id, made.reference, 'create', [
      { field: 'price', after: total },
    ]);
    return { ...made, total };
  }),
);

console.log(`The baseline is ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
