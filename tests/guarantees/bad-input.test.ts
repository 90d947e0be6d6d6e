import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { addAdmin } from '../support/people';
import { useKervan } from '../support/use-kervan';
import { send, setScene } from './support/scene';
import { isApi, table, withServedRoutes } from './support/table';

const { kervan, served } = await withServedRoutes(useKervan);
const { prepare } = await setScene(kervan);

const schemaOf = ({ route }) => served.find((each) => each.route === route).schema;

// Jobs and counts of attempts keep their own books.
const tables = await kervan.sql(
  `select tablename from pg_tables where schemaname = 'public' and tablename <> 'attempts'`,
);
const writers = tables.map(({ tablename }) => `select xmin from ${tablename}`).join(' union all ');
// A function keeps its plan, which takes longer to make than to run. 3 is the first transaction id.
await kervan.sql(`create function fingerprint() returns text language plpgsql as $$ begin
  return (select count(*) || ' ' || sum(age('3'::xid) - age(xmin)) from (${writers}) stored); end $$`);

/** The number of rows, and the sum of the transaction ids that wrote them. Storing anything changes either. */
async function fingerprint() {
  return (await kervan.sql('select fingerprint()'))[0].fingerprint;
}

function* leaves(value, path = []) {
  if (value === null || typeof value !== 'object') yield { path, value };
  else for (const [key, item] of Object.entries(value)) yield* leaves(item, [...path, key]);
}

/** The body as JSON, with one value replaced by raw text. */
function replacing(body, path, text) {
  const copy = structuredClone(body);
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = '<here>';
  return JSON.stringify(copy).replace('"<here>"', () => text);
}

const TOO_LARGE = JSON.stringify({ note: 'x'.repeat(1024 * 1024) });

function* badBodies(body = {}) {
  const faulty = (path, code) => ({
    status: 422,
    errors: expect.arrayContaining([
      expect.objectContaining({ path: path.join('.'), ...(code && { code }) }),
    ]),
  });

  yield ['{"name": ', { status: 400, code: 'malformed_json' }];
  yield [JSON.stringify({ ...body, colour: 'red' }), faulty(['colour'], 'unknown_field')];
  yield [TOO_LARGE, { status: 413, code: 'body_too_large' }];
  yield ['[]', { status: 422 }];
  for (const { path, value } of leaves(body)) {
    if (typeof value === 'string')
      yield [replacing(body, path, '"a\\u0000b"'), faulty(path, 'nul_character')];
    if (z.uuid().safeParse(value).success)
      yield [replacing(body, path, '"7"'), faulty(path, 'invalid_id')];
    if (typeof value === 'number') {
      yield [replacing(body, path, '1e400'), faulty(path, 'number_out_of_range')];
      yield [replacing(body, path, '9007199254740991'), faulty(path)];
    }
  }
}

function* badRequests(expectation, { params, query, body }) {
  const schema = schemaOf(expectation);
  const withQuery = (more) => ({ query: { ...query, ...more } });

  yield [
    withQuery({ colour: 'red' }),
    { status: 422, errors: [{ code: 'unknown_field', path: 'colour' }] },
  ];
  if (schema.querystring.shape?.q)
    yield [
      withQuery({ q: 'a\0b' }),
      { status: 422, errors: [{ code: 'nul_character', path: 'q' }] },
    ];
  if (schema.querystring.shape?.page) {
    yield [withQuery({ page: '1e30' }), { status: 422, errors: [{ path: 'page' }] }];
  }
  if (schema.querystring.shape?.pageSize) {
    yield [
      withQuery({ pageSize: 501 }),
      { status: 422, errors: [{ path: 'pageSize', message: 'Must be 500 or less' }] },
    ];
  }
  if (expectation.url.includes(':id')) {
    yield [{ params: { ...params, id: '1 or 1=1' } }, { status: 404, code: 'invalid_id' }];
    yield [{ params: { ...params, id: randomUUID() } }, { status: 404, code: 'not_found' }];
  }
  if (schema.body && !(body instanceof FormData)) {
    const headers = { 'content-type': 'application/json' };
    for (const [raw, expected] of badBodies(body)) yield [{ raw, headers }, expected];
  }
}

for (const expectation of table.filter(isApi)) {
  test(`${expectation.route} names the cause of bad input, and stores nothing`, async () => {
    const request = await prepare(expectation, expectation.who[0]);
    await request.scene.caller.token?.();
    await kervan.settled();
    const before = await fingerprint();

    for (const [changes, expected] of badRequests(expectation, request)) {
      const { headers, body } = await send(request.scene.caller, { ...request, ...changes });
      expect(body, (changes.raw ?? JSON.stringify(changes)).slice(0, 300)).toMatchObject(expected);
      expect(headers.get('content-type')).toContain('application/problem+json');
    }
    expect(await fingerprint()).toBe(before);
  });
}

test('the fingerprint of the database changes when a row is added, changed or deleted', async () => {
  const before = await fingerprint();
  const { id } = await addAdmin(kervan);
  expect(await fingerprint()).not.toBe(before);

  for (const change of [
    'update users set name = name where id = $1',
    'delete from credentials where user_id = $1',
  ]) {
    const earlier = await fingerprint();
    await kervan.sql(change, [id]);
    expect(await fingerprint()).not.toBe(earlier);
  }
});

test.each([
  [
    'bytes that are not UTF-8',
    'application/json',
    Buffer.from([0x22, 0xff, 0x22]),
    400,
    'not_utf8',
  ],
  ['another content type', 'text/plain', '{}', 415, 'unsupported_media_type'],
  ['half a surrogate pair', 'application/json', '{"email": "\\ud800"}', 422, 'broken_unicode'],
  [
    'endless nesting',
    'application/json',
    `{"email": ${'['.repeat(5000)}${']'.repeat(5000)}}`,
    422,
    'too_deep',
  ],
  ['40,001 values', 'application/json', `[${Array(40_001).fill(0)}]`, 413, 'too_many_values'],
  [
    'a text of 50,000 commas, which is one value,',
    'application/json',
    JSON.stringify({ email: `"${','.repeat(50_000)}\0` }),
    422,
    'nul_character',
  ],
])('%s is refused by name', async (_what, type, raw, status, code) => {
  const { body } = await kervan.anonymous.send('POST', '/auth/login', {
    raw,
    headers: { 'content-type': type },
  });
  expect([body.status, body.errors[0]?.code ?? body.code]).toEqual([status, code]);
});

test('text that cannot be stored is named by its path, after others that can', async () => {
  const body = { a: [{ b: 'fine' }], c: [['fine'], { d: 'fine', e: '\0' }] };
  expect((await kervan.anonymous.refused.post('/auth/login', body)).errors).toMatchObject([
    { path: 'c.1.e', code: 'nul_character' },
  ]);
});

test('a refusal is worded in the caller’s language, under the same code', async () => {
  const refusalIn = async (language) =>
    (await kervan.anonymous.speaking(language).refused.post('/auth/login', {})).errors[0];
  expect(await refusalIn('tr-TR,tr;q=0.9')).toMatchObject({
    code: 'required',
    message: 'Bu alan zorunludur',
  });
  expect(await refusalIn('de')).toMatchObject({
    code: 'required',
    message: 'This field is required',
  });
});
