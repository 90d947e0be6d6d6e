import { AsyncLocalStorage } from 'node:async_hooks';
import { id, localDate } from '../../../shared/fields';
import type { Connection, Engine } from './engine';
import { isDeadlock, mustStartOver } from './errors';

/** The website that a visitor is on. The public scope then also reaches what that website shows. */
export interface VisitedSite {
  websiteId: string;
  /** Null on the marketplace. */
  ownerId: string | null;
  /** A preview also shows draft pages, and may show one product that is not on sale. */
  preview?: { productId?: string };
}

/** Which rows a transaction can reach, whatever its queries ask for. */
export type Scope =
  | { kind: 'organization'; organizationId: string }
  /** With no agent, the person works for none at the moment, and reaches no organization's rows. */
  | { kind: 'agent'; userId: string; agent: { id: string; organizationId: string } | null }
  /** The published runs of these drivers or guides on these days, and who is on them. */
  | { kind: 'crew'; organizationId: string; resourceIds: string[]; days: string[] }
  | { kind: 'public'; site?: VisitedSite }
  | { kind: 'unrestricted' };

export type Mode = 'read write' | 'read only';

/**
 * Ends the transaction: the commit travels with the statements that `send` sends before it awaits
 * anything. So the last of them must check the others' work, with `start_over_unless`.
 */
export type CommitWith = <Result>(send: () => Promise<Result>) => Promise<Result>;

type Work<Result> = (connection: Connection, commitWith?: CommitWith) => Promise<Result>;

const ATTEMPTS = 3;

const insideTransaction = new AsyncLocalStorage<{ open: boolean }>();

/** SET takes no bound values, so the id is checked to be a bare UUID. */
function setId(name: string, value: string | null | undefined): string {
  return value ? `set local kervan.${name} = '${id.parse(value)}';` : '';
}

function visiting({ websiteId, ownerId, preview }: VisitedSite): string {
  return `${setId('website_id', websiteId)} ${setId('website_owner_id', ownerId)}
          ${setId('previewed_product_id', preview?.productId)}
          set local kervan.is_preview = '${preview ? 'true' : 'false'}'`;
}

function entering(scope: Scope): string {
  switch (scope.kind) {
    case 'organization':
      // An organization's queries all start from an index on its id, so one plan suits any values
      // and is made only once.
      return `set local role kervan_tenant; set local plan_cache_mode = force_generic_plan;
              ${setId('organization_id', scope.organizationId)}`;
    case 'agent':
      return `set local role kervan_agent; ${setId('agent_user_id', scope.userId)}
              ${setId('agent_id', scope.agent?.id)}`;
    case 'crew':
      return `set local role kervan_crew;
              set local kervan.crew_ids = '{${id.array().parse(scope.resourceIds).join()}}';
              set local kervan.crew_days = '{${localDate.array().parse(scope.days).join()}}'`;
    case 'public':
      return `set local role kervan_public; ${scope.site ? visiting(scope.site) : ''}`;
    case 'unrestricted':
      return '';
  }
}

/**
 * Runs `work`. Once it has ended, `checkNotEnded` refuses any statement from code that it left
 * running.
 */
async function whileOpen<Result>(
  work: () => Promise<Result>,
  state = { open: true },
): Promise<Result> {
  try {
    return await insideTransaction.run(state, work);
  } finally {
    state.open = false;
  }
}

/**
 * When one branch of a `Promise.all` fails, the others carry on. Their statements would come after
 * the rollback, with no scope, on a connection that another request may have by then.
 */
export function checkNotEnded(): void {
  if (insideTransaction.getStore()?.open === false) throw new Error('The transaction has ended');
}

async function attempt<Result>(
  connection: Connection,
  scope: Scope,
  work: Work<Result>,
  mode: Mode,
  mayCommitEarly: boolean,
): Promise<Result> {
  const state = { open: true };
  let earlyCommit: Promise<unknown> | undefined;
  const commitWith: CommitWith = async (send) => {
    const sent = send();
    state.open = false;
    earlyCommit = connection.script('commit');
    return (await Promise.all([sent, earlyCommit]))[0];
  };
  const query: Connection['query'] = (text, values) => {
    checkNotEnded();
    return connection.query(text, values);
  };
  try {
    await connection.begin(
      // JIT is off, because compiling takes longer than it saves on any of Kervan's queries.
      `begin isolation level read committed, ${mode}; set local lock_timeout = '10s'; set local jit = off; ${entering(scope)}`,
    );
    const result = await whileOpen(
      () => work({ ...connection, query }, mayCommitEarly ? commitWith : undefined),
      state,
    );
    await (earlyCommit ??
      (mode === 'read only' ? connection.endReading() : connection.script('commit')));
    return result;
  } catch (error) {
    // If this fails too, the connection is gone or will be closed, and the server rolls back.
    await connection.script('rollback').catch(() => undefined);
    throw error;
  }
}

/** Runs one statement with no transaction and no scope, which saves a round trip. */
export function withoutTransaction<Result>(
  engine: Engine,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  checkNoneIsOpen();
  return engine.connect((connection) => whileOpen(() => work(connection)));
}

function checkNoneIsOpen(): void {
  if (insideTransaction.getStore()?.open)
    throw new Error('A transaction is already open here: pass it on instead of opening another');
}

/**
 * Runs `work` in one transaction. After a deadlock `work` runs again, so it must have no effect
 * outside the database. It gets `commitWith` only the first time, and only on PostgreSQL.
 */
export async function inScope<Result>(
  engine: Engine,
  scope: Scope,
  work: Work<Result>,
  mode: Mode = 'read write',
): Promise<Result> {
  checkNoneIsOpen();
  for (let number = 1; ; number++) {
    const mayCommitEarly = number === 1 && engine.kind === 'postgres';
    try {
      return await engine.connect((connection) =>
        attempt(connection, scope, work, mode, mayCommitEarly),
      );
    } catch (error) {
      if (number === ATTEMPTS || !(isDeadlock(error) || mustStartOver(error))) throw error;
    }
  }
}
