/**
 * The words of the access table. A file in ../access exports `access` (paths under /api/v1) and,
 * if it has any, `outside` (whole paths): `{ 'PUT /products/:id': owned(EDITORS, { on, body }) }`.
 * `inDemo` is like `outside`, for the routes that only the demo serves.
 *
 * Who may call a route is written here from the product's rules, never taken from permissions.ts.
 * `ADMIN` is an admin with the duty of owner. duties.ts says which other duties share the route.
 *
 * A request has these parts, all optional. Each is a value, or a function of the scene
 * `{ kervan, admin, owner, stranger, agent, caller }` that also gets what `on` made, as `record`.
 *
 *   on       makes the record that the request is about; its id fills `:id`. A write gets a new one
 *            for each allowed caller. Wrap it in `shared` if the call does not use it up.
 *   params   the other parts of the path
 *   query, headers
 *   body     sent as JSON, or as multipart if it is a FormData
 *
 * These are plain values:
 *
 *   fresh    'caller' if the call changes its caller (signing out), 'organization' if it changes
 *            the owner's organization (a ban): each try then gets new ones
 *   status   what an allowed caller gets, if not a 2xx
 *   says     a pattern that an allowed caller's reply must match, where the status tells too little
 *   except   callers who get something else: `{ stranger: 422 }`
 *
 * `on` runs inside the route's test, so it can undo what it changed with `onTestFinished`.
 */

export const ADMIN = ['admin'];
export const MANAGERS = [...ADMIN, 'manager'];
export const EDITORS = [...MANAGERS, 'operations'];
export const SELLERS = [...EDITORS, 'sales'];
export const STAFF = [...SELLERS, 'finance', 'guide'];
/** Where the agent is let in, the rival is treated as another's manager is. */
export const AGENT = ['agent'];
export const USERS = [...STAFF, ...AGENT];
export const ANYONE = [...USERS, 'anonymous'];

/** What another's manager gets from a `listed` route. For `except`. */
export const LEFT_OUT = 'a list without the record';

function kind(name) {
  return (who, request = {}) => ({ kind: name, who, ...request });
}

/** Names a record of the owner's organization. To another's manager it does not exist: 404. */
export const owned = kind('owned');

/** A list that has `record` for those allowed, and leaves it out for another's manager. */
export const listed = kind('listed');

/** Names no organization's record, so one manager is as good as another. */
export const open = kind('open');

/** Makes a record once for an owner, however many routes and callers use it. */
export function shared(make) {
  const made = new WeakMap();
  return (scene) => {
    if (!made.has(scene.owner)) made.set(scene.owner, make(scene));
    return made.get(scene.owner);
  };
}
