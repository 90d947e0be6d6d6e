import type { Transaction } from './context';

/**
 * How a domain sets off work in a higher one, which it may not import. The lower domain defines
 * an event and calls `tx.emit`. `listeners.ts` says which functions hear it.
 */

type Handler<Payload> = (tx: Transaction, payload: Payload) => Promise<void>;

export interface DomainEvent<Payload> {
  name: string;
  /** Never set. It carries the payload's type to `tx.emit` and to `on`. */
  payload?: (payload: Payload) => Payload;
}

export interface Listener {
  event: object;
  handle: Handler<never>;
}

export function defineEvent<Payload>(name: string): DomainEvent<Payload> {
  return { name };
}

export function on<Payload>(
  event: DomainEvent<Payload>,
  handle: Handler<NoInfer<Payload>>,
): Listener {
  return { event, handle };
}

/** Throws if nothing listens, because a listener that is missing from the list would lose work silently. */
export async function dispatch<Payload>(
  listeners: readonly Listener[],
  tx: Transaction,
  event: DomainEvent<Payload>,
  payload: Payload,
): Promise<void> {
  const listening = listeners.filter((listener) => listener.event === event);
  if (listening.length === 0) throw new Error(`Nothing listens to the event "${event.name}"`);
  for (const { handle } of listening) await (handle as Handler<Payload>)(tx, payload);
}
