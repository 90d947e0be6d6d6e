import { describe, expect, inject, test } from 'vitest';
import { useKervan } from '../support/use-kervan';
import { DUTIES, dutiesOf } from './support/duties';
import { LEFT_OUT } from './support/expectations';
import { CALLERS, send, setScene } from './support/scene';
import { demoTable, isApi, table, withServedRoutes } from './support/table';

const { kervan, served } = await withServedRoutes(useKervan);
const cast = await setScene(kervan);
const demo = await withServedRoutes(() => useKervan({ demo: true }));

const ALLOWED = 'allowed';

/** These two have the same rights as another caller, and none of that caller's records. */
const COUNTERPARTS = { stranger: 'manager', rival: 'agent' };

function expectedOf({ kind, who, except = {} }, name) {
  if (name in except) return except[name];
  if (who.includes(name)) return ALLOWED;
  if (name === 'anonymous') return 401;
  if (!who.includes(COUNTERPARTS[name])) return 403;
  return { owned: 404, listed: LEFT_OUT, open: ALLOWED }[kind];
}

function mentions(body, id) {
  const text = Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body);
  return typeof id === 'number' ? new RegExp(`"id":${id}\\b`).test(text) : text.includes(id);
}

function outcomeOf(expectation, name, { scene }, { status, body }) {
  if (name === 'stranger' && mentions(body, scene.owner.organizationId)) {
    return 'a reply that names the owner’s organization';
  }
  const hasItsStatus = expectation.status ? status === expectation.status : status < 300;
  if (!hasItsStatus || expectation.says?.test(JSON.stringify(body)) === false) {
    return status === expectedOf(expectation, name) ? status : `${status} ${JSON.stringify(body)}`;
  }
  return expectation.kind === 'listed' && !mentions(body, scene.record.id) ? LEFT_OUT : ALLOWED;
}

/** Where only the route's SQL is in question, one caller will do. A client's runs under row-level security. */
function callersOf(expectation) {
  if (!inject('oneCallOfEachRoute')) return CALLERS;
  const allowed = CALLERS.filter((name) => expectedOf(expectation, name) === ALLOWED);
  return [allowed.find((name) => name === 'manager') ?? allowed[0]];
}

/**
 * Five more callers would each need a record of their own. So an admin of one duty makes the call in
 * the owner's place, and the other admins who may make it only knock: they add a parameter that no
 * route takes, which is refused after the access rule has let them in.
 */
function adminsOf(expectation) {
  if (inject('oneCallOfEachRoute') || !isApi(expectation) || expectation.who.includes('anonymous'))
    return { acting: 'admin', knocking: [], refused: [] };
  const named = (duties) => duties.map((duty) => `${duty} admin`);
  const sharing = expectedOf(expectation, 'admin') === 403 ? [] : dutiesOf(expectation);
  const [acting, ...knocking] = [...named(sharing), 'admin'];
  return { acting, knocking, refused: named(DUTIES.filter((duty) => !sharing.includes(duty))) };
}

async function checkDuties({ knocking, refused }, regulars, request) {
  const knock = { ...request, query: { ...request.query, knock: 'true' } };
  const statuses = {};
  for (const name of refused) statuses[name] = (await send(regulars[name], request)).status;
  for (const name of knocking) statuses[name] = (await send(regulars[name], knock)).status;
  expect(statuses).toEqual(
    Object.fromEntries([
      ...refused.map((name) => [name, 403]),
      ...knocking.map((name) => [name, 422]),
    ]),
  );
}

async function tryAsEveryone(expectation, { regulars, prepare }) {
  const callers = callersOf(expectation);
  const allowed = callers.filter((name) => expectedOf(expectation, name) === ALLOWED);
  const refused = callers.filter((name) => !allowed.includes(name));
  const outcomes = {};
  const admins = adminsOf(expectation);
  const prepareFor = (name) => prepare(expectation, name === 'admin' ? admins.acting : name);

  // The refused send the very request that then succeeds, so it was valid and they did it no harm.
  let request = await prepareFor(allowed[0]);
  await checkDuties(admins, regulars, request);
  for (const name of refused) {
    outcomes[name] = outcomeOf(expectation, name, request, await send(regulars[name], request));
  }
  for (const [index, name] of allowed.entries()) {
    if (index > 0) request = await prepareFor(name);
    // One call of each route asks for a compressed reply, as a browser does.
    const headers = { ...request.headers, ...(index === 0 && { 'accept-encoding': 'gzip' }) };
    const reply = await send(request.scene.caller, { ...request, headers });
    outcomes[name] = outcomeOf(expectation, name, request, reply);
  }
  return outcomes;
}

async function check(expectation, people) {
  const expected = callersOf(expectation).map((name) => [name, expectedOf(expectation, name)]);
  expect(await tryAsEveryone(expectation, people)).toEqual(Object.fromEntries(expected));
}

test('every route has one expectation in tests/guarantees/access, and every expectation a route', () => {
  const routes = new Set(served.map(({ route }) => route));
  const expected = table.map(({ route }) => route);
  expect({
    withoutExpectation: [...routes].filter((route) => !expected.includes(route)),
    withoutRoute: expected.filter((route) => !routes.has(route)),
    repeated: expected.filter((route, index) => expected.indexOf(route) !== index),
  }).toEqual({ withoutExpectation: [], withoutRoute: [], repeated: [] });
});

test('the demo adds only the routes that are expected of it, and they let in whom they should', async () => {
  const usual = new Set(served.map(({ route }) => route));
  expect(demo.served.map(({ route }) => route).filter((route) => !usual.has(route))).toEqual(
    demoTable.map(({ route }) => route),
  );
  const people = await setScene(demo.kervan);
  for (const expectation of demoTable) await check(expectation, people);
});

test('OpenAPI gives `security: []` to the public routes and asks a token of all others', async () => {
  const { body } = await kervan.anonymous.send('GET', '/openapi.json', { prefix: '/api' });
  const wrong = table.filter(isApi).filter(({ method, url, who }) => {
    const operation = body.paths[url.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
    return operation?.security?.length !== (who.includes('anonymous') ? 0 : 1);
  });
  expect(wrong.map(({ route }) => route)).toEqual([]);
});

describe.each([...new Set(table.map(({ area }) => area))])('%s', (area) => {
  for (const expectation of table.filter((each) => each.area === area)) {
    test(`${expectation.route} lets in ${expectation.who.join(', ')}`, async () => {
      await check(expectation, cast);
    });
  }
});
