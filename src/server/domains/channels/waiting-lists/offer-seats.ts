import { and, eq } from 'drizzle-orm';
import { listEndOf } from '../../../../shared/channels/waiting-lists/rules';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { retimedTo } from '../../../../shared/offer/quota/retimings';
import { systemActor } from '../../../platform/actor';
import type { Context, Job, Transaction } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';
import { sendsLinks } from '../../messaging/links/links';
import { loadOffer, type StoredOffer } from '../../offer/availability/offer';
import { makeOffer } from './make-offer';
import { type CurrenciesOf, readOutlets } from './outlets';
import { isWaitingAt, lockEntry, lockLists } from './record';
import { requestOf } from './trip';

/** Says whether the party could book now. It also keeps the entry up with a new start time or cut-off. */
async function reassess(
  tx: Transaction,
  offer: StoredOffer,
  entry: WaitingRow,
  currenciesOf: CurrenciesOf,
): Promise<boolean> {
  const { id, date, contractTime } = entry;
  const time = contractTime
    ? (retimedTo(offer.retimings, { date, time: contractTime }) ?? contractTime)
    : entry.time;
  const sale = assessSale(offer, requestOf({ ...entry, time }), tx.now, offer.takenIn);
  if (!sale.slot) return false;
  const closesAt = listEndOf(sale);
  if (time !== entry.time || closesAt.getTime() !== entry.closesAt.getTime())
    await tx.db.update(waitingEntries).set({ time, closesAt }).where(eq(waitingEntries.id, id));
  return (
    sale.reasons.length === 0 &&
    closesAt > tx.now &&
    currenciesOf(entry).some((currency) => currency === sale.quote?.currency)
  );
}

/** What one serving of an organization's lists remembers from one offer to the next. */
interface Serving {
  organizationId: string;
  currenciesOf: CurrenciesOf;
  /** The entries that fitted, and so have had their chance. */
  tried: Set<string>;
  /** Those that did not. An offer frees no seat, and whatever does queues another serving. */
  passedOver: Set<string>;
}

/** The earliest party of one product's line that fits now. It asks again those that were passed over. */
async function firstThatFits(
  tx: Transaction,
  { organizationId, currenciesOf, passedOver }: Serving,
  productId: string,
  waiting: WaitingRow[],
): Promise<WaitingRow | undefined> {
  const line = waiting.filter((entry) => entry.productId === productId);
  const dates = line.map(({ date }) => date).sort();
  const days = { from: dates[0] ?? '', to: dates.at(-1) ?? '' };
  const offer = await loadOffer(tx, { organizationId, productId }, days);
  const yieldIfDue = yieldingToRequests();
  for (const entry of line) {
    await yieldIfDue();
    if (await reassess(tx, offer, entry, currenciesOf)) return entry;
    passedOver.add(entry.id);
  }
  return undefined;
}

/**
 * Makes an offer to the earliest entry whose party fits. Each offer starts again from the head of
 * its product's line, so seats that come free meanwhile go in order too. A product is loaded only
 * for an entry that has not been passed over, so one that is still full is loaded once.
 */
async function offerToFirst(tx: Transaction, serving: Serving): Promise<void> {
  const { organizationId, tried, passedOver } = serving;
  await lockLists(tx, organizationId);
  const all = await tx.db
    .select()
    .from(waitingEntries)
    .where(and(eq(waitingEntries.organizationId, organizationId), isWaitingAt(tx.now)))
    .orderBy(waitingEntries.turn);
  const waiting = all.filter(({ id }) => !tried.has(id));
  const firsts = new Map<string, WaitingRow | undefined>();
  for (const { id, productId, turn } of waiting) {
    if (passedOver.has(id)) continue;
    const first = firsts.get(productId) ?? (await firstThatFits(tx, serving, productId, waiting));
    firsts.set(productId, first);
    // Products can share resources, so the other products' earlier entries are asked before it.
    if (!first || (first.turn ?? 0) > (turn ?? 0)) continue;

    tried.add(first.id);
    const locked = await lockEntry(tx, first.id);
    if (locked.status === 'WAITING') await makeOffer(tx, locked);
    return;
  }
}

/** Makes every offer that is due. */
export async function serveLists(system: Context, organizationId: string): Promise<void> {
  if (!sendsLinks(system)) return;
  const currenciesOf = await system.unrestricted((tx) => readOutlets(tx, organizationId));
  const context = system.as(systemActor({ kind: 'organization', organizationId }), 'en');
  const tried = new Set<string>();
  const serving = { organizationId, currenciesOf, tried, passedOver: new Set<string>() };
  for (let before = -1; tried.size > before;) {
    before = tried.size;
    await context
      .transaction((tx) => offerToFirst(tx, serving))
      .catch((error: unknown) => {
        // Another buyer was quicker. The entry keeps its place.
        if (!(error instanceof Refusal)) throw error;
      });
  }
}

/**
 * A change that frees seats queues this for its organization. The schedule serves all organizations,
 * for the seats that the clock frees and for whatever goes back on sale.
 */
export const offerSeats: Job<{ organizationId: string } | null> = {
  name: 'offer-freed-seats',
  schedule: '* * * * *',
  async run(context, only) {
    const owners = only
      ? [only]
      : await context.unrestricted(({ db, now }) =>
          db
            .selectDistinct({ organizationId: waitingEntries.organizationId })
            .from(waitingEntries)
            .where(isWaitingAt(now)),
        );
    // One organization's failure must not keep the others' travellers waiting.
    const failures: unknown[] = [];
    for (const { organizationId } of owners)
      await serveLists(context, organizationId).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  },
};
