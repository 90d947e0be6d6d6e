import { addAdmin, addAgentsPerson, addStaff, addSupplier } from '../../support/people';
import { DUTIES } from './duties';

const STAFF_ROLES = ['manager', 'operations', 'sales', 'finance', 'guide'];

/**
 * The staff are the owner's. The stranger manages another organization. The agent and the rival work
 * for two different agents of the owner. The admin has the duty of owner.
 */
export const CALLERS = ['anonymous', 'admin', ...STAFF_ROLES, 'stranger', 'agent', 'rival'];

async function partOf(value, scene) {
  return typeof value === 'function' ? value(scene) : value;
}

/** The people of the access table, and the means to make a valid request for any of its routes. */
export async function setScene(kervan) {
  const admin = await addAdmin(kervan);
  const owner = await addSupplier(kervan, admin);
  const stranger = await addSupplier(kervan, admin);

  function addCaller(name, employer) {
    if (name === 'anonymous') return kervan.anonymous;
    if (name === 'admin') return addAdmin(kervan);
    if (DUTIES.some((duty) => name === `${duty} admin`))
      return addAdmin(kervan, [name.split(' ')[0]]);
    if (name === 'stranger') return addStaff(kervan, stranger, 'MANAGER');
    if (name === 'agent' || name === 'rival') return addAgentsPerson(kervan, employer);
    return addStaff(kervan, employer, name.toUpperCase());
  }

  const regulars = {};
  for (const name of [...CALLERS, ...DUTIES.map((duty) => `${duty} admin`)])
    regulars[name] = await addCaller(name, owner);

  /** A request that is valid when `name` sends it. */
  async function prepare(expectation, name) {
    const { fresh, method, url, on } = expectation;
    const employer = fresh === 'organization' ? await addSupplier(kervan, admin) : owner;
    const isNew = fresh === 'caller' || (employer !== owner && STAFF_ROLES.includes(name));
    const caller = isNew ? await addCaller(name, employer) : regulars[name];

    const scene = { kervan, admin, owner: employer, stranger, agent: regulars.agent, caller };
    scene.record = await partOf(on, scene);
    return {
      scene,
      method,
      url,
      params: { id: scene.record?.id, ...(await partOf(expectation.params, scene)) },
      query: await partOf(expectation.query, scene),
      headers: await partOf(expectation.headers, scene),
      body: await partOf(expectation.body, scene),
    };
  }

  return { regulars, prepare };
}

export function send(caller, { method, url, params, query, headers, body, raw }) {
  const path = url.replace(/:(\w+)|\*/g, (mark, name = mark) => {
    if (params[name] === undefined) throw new Error(`${method} ${url} needs a value for ${mark}`);
    return encodeURIComponent(params[name]);
  });
  const content = body instanceof FormData ? { raw: body } : { body, raw };
  const search = query ? `?${new URLSearchParams(query)}` : '';
  return caller.send(method, path + search, { ...content, headers, prefix: '' });
}
