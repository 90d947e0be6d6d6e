import type { Language } from '../../shared/language';
import type { RuntimeSettings } from '../../shared/runtime';
import type { Providers } from '../providers/providers';
import { type Actor, systemActor } from './actor';
import type { Clock } from './clock';
import type { Db, Engine } from './db/engine';
import { type CommitWith, inScope, type Mode, type Scope, withoutTransaction } from './db/scope';
import { dispatch, type DomainEvent, type Listener } from './domain-events';
import type { InLane } from './jobs/lanes';
import { onStorageLimit } from './refusal';
import type { Secrets } from './secrets';

/** The settings that use cases may read. */
export interface Settings {
  publicUrl: string;
  /** Empty where the API is at the portal's address. */
  apiBaseUrl: string;
  timeZone: string;
  dataDir: string;
  engine: Engine['kind'];
  isDemo: boolean;
  mapTiles: RuntimeSettings['mapTiles'];
}

interface Surroundings {
  actor: Actor;
  language: Language;
  settings: Settings;
  providers: Providers;
  secrets: Secrets;
}

/** What a use case has inside one transaction. Nothing here may wait on the network. */
export interface Transaction extends Surroundings {
  db: Db;
  now: Date;
  /**
   * Missing on the embedded database, and when the transaction is run again. The caller must then
   * await each statement before the commit.
   */
  commitWith?: CommitWith;
  /** Runs the event's listeners now, in this transaction. A listener that throws rolls it back. */
  emit: <Payload>(
    this: Transaction,
    event: DomainEvent<Payload>,
    payload: NoInfer<Payload>,
  ) => Promise<void>;
  /** Queues a job that exists only if this transaction commits, and runs in its scope. */
  enqueue: <Payload>(this: Transaction, job: NamedJob<Payload>, payload: Payload) => Promise<void>;
}

type InTransaction = <Result>(work: (tx: Transaction) => Promise<Result>) => Promise<Result>;

export interface Context extends Surroundings {
  clock: Clock;
  /** A transaction in the actor's own scope. */
  transaction: InTransaction;
  /** The same, but it can neither write nor lock a row, and so nobody waits for its commit. */
  reading: InTransaction;
  /** A transaction that row-level security does not restrict, for work that has no organization yet: signing in. */
  unrestricted: InTransaction;
  /**
   * One statement with no transaction, which row-level security does not restrict. It is for finding
   * a request's token, key or website, and for counting and logging an OCTO call.
   */
  lookUp: <Result>(
    work: (tx: Pick<Transaction, 'db' | 'now'>) => Promise<Result>,
  ) => Promise<Result>;
  /** Call it around a transaction that keeps the database busy for long, and never inside one. */
  paced: Engine['paced'];
  /** For a job with `usesLanes`. */
  inLane: InLane;
  /** For a job that carries on what a user began, or work that must keep to one organization. */
  as: (actor: Actor, language: Language) => Context;
}

export interface Job<Payload> {
  name: string;
  /** Runs by itself on this cron schedule, in the unrestricted scope. */
  schedule?: string;
  /** The job calls outside services through `inLane`, so its runs may overlap. Other jobs run one at a time. */
  usesLanes?: true;
  /** May run more than once. A throw is retried with back-off. */
  run(context: Context, payload: Payload, attempt: { isLast: boolean }): Promise<void>;
}

/**
 * A job's name with its payload's type. It lets a file queue a job that it cannot import without a
 * cycle.
 */
export type NamedJob<Payload> = Partial<Job<Payload>> & { name: string };

export interface JobEnvelope {
  scope: Scope;
  payload: unknown;
}

export interface JobSender {
  send: (
    name: string,
    envelope: JobEnvelope,
    query: (text: string, values?: unknown[]) => Promise<unknown[]>,
  ) => Promise<void>;
  /** Spares a job that was just committed the wait for the next poll. */
  wake: (name: string) => void;
  inLane: InLane;
}

export interface Services {
  engine: Engine;
  jobs: JobSender;
  listeners: readonly Listener[];
  clock: Clock;
  settings: Settings;
  providers: Providers;
  secrets: Secrets;
}

export function createContext(services: Services, actor: Actor, language: Language): Context {
  const { engine, jobs, clock, settings, providers, secrets } = services;
  const surroundings = { actor, language, settings, providers, secrets };

  function transactionIn(scope: Scope, mode?: Mode): InTransaction {
    return async (work) => {
      const queued = new Set<string>();
      const result = await inScope(
        engine,
        scope,
        ({ db, query }, commitWith) =>
          work({
            ...surroundings,
            db,
            now: clock.now(),
            commitWith,
            // Listeners get `this`, so a copy of the transaction with another actor keeps that actor.
            emit(event, payload) {
              return dispatch(services.listeners, this, event, payload);
            },
            async enqueue({ name }, payload) {
              // An agent's role cannot queue a job. Its person does so in a copy that has the supplier's scope.
              const jobScope = scope.kind === 'agent' ? this.actor.scope : scope;
              await jobs.send(name, { scope: jobScope, payload }, query);
              queued.add(name);
            },
          }),
        mode,
      ).catch(onStorageLimit);
      for (const name of queued) jobs.wake(name);
      return result;
    };
  }

  return {
    ...surroundings,
    clock,
    transaction: transactionIn(actor.scope),
    reading: transactionIn(actor.scope, 'read only'),
    unrestricted: transactionIn({ kind: 'unrestricted' }),
    lookUp: (work) => withoutTransaction(engine, ({ db }) => work({ db, now: clock.now() })),
    paced: engine.paced,
    inLane: jobs.inLane,
    as: (other, otherLanguage) => createContext(services, other, otherLanguage),
  };
}

/** Kervan acting by itself across organizations: at start-up, or for a command. */
export function systemContext(services: Services): Context {
  return createContext(services, systemActor({ kind: 'unrestricted' }), 'en');
}
