import { and, eq, gt, inArray, max, ne, sql, type SQL } from 'drizzle-orm';
import { lacksOnlyRoom, listEndOf } from '../../../../shared/channels/waiting-lists/rules';
import type { JoinInput } from '../../../../shared/channels/waiting-lists/schemas';
import { after, DAY, HOUR } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';
import type { WebsiteRow } from '../../../schema/websites';
import { sendMessage } from '../../messaging/templates/send';
import { loadOffer } from '../../offer/availability/offer';
import { channelOf } from '../../offer/availability/shelf';
import type { ProductKey } from '../../offer/products/record';
import { offerSeats } from './offer-seats';
import { isWaitingAt, lockEntry, lockLists, waitingMachine } from './record';
import { linkOf, requestOf, tripOf } from './trip';

export const CONFIRM_WITHIN = DAY;

/** Each offer withholds seats from other buyers, so these bound how long one person can do that. */
const MOST = { onAList: 50, fromANetworkOnAList: 5, ofAMailbox: 5 };

const hasRoom = fixedMessage('waiting_has_room', {
  en: 'This departure has room for the party.',
  tr: 'Bu kalkışta grup için yer var.',
});
const listIsClosed = fixedMessage('waiting_closed', {
  en: 'This waiting list takes nobody more.',
  tr: 'Bu bekleme listesine artık kimse alınmıyor.',
});
const alreadyOnList = fixedMessage('waiting_already', {
  en: 'This address is on the list, or has had its turn.',
  tr: 'Bu adres zaten listede veya sırası geçti.',
});
const onTooManyLists = fixedMessage('waiting_too_many', {
  en: 'This address is on too many of the supplier’s lists.',
  tr: 'Bu adres tedarikçinin çok fazla listesinde.',
});
const tooManyFromNetwork = fixedMessage('waiting_network', {
  en: 'Too many on this list have joined from one network.',
  tr: 'Bu listeye aynı ağdan çok fazla kişi katıldı.',
});

export type NewEntry = Omit<typeof waitingEntries.$inferInsert, 'createdAt' | 'updatedAt'> &
  JoinInput;

function isOnListOf({ packageId, date, contractTime }: Omit<NewEntry, 'status'>): SQL | undefined {
  return and(
    eq(waitingEntries.packageId, packageId),
    eq(waitingEntries.date, date),
    sql`${waitingEntries.contractTime} is not distinct from ${contractTime ?? null}`,
  );
}

function count({ db }: Transaction, ...where: (SQL | undefined)[]): Promise<number> {
  return db.$count(waitingEntries, and(...where));
}

/** Refuses unless lack of room is all that keeps the party from booking. It asks nothing about the address. */
export async function draftEntry(
  tx: Transaction,
  website: WebsiteRow,
  key: ProductKey,
  input: JoinInput,
): Promise<NewEntry> {
  const wish = { ...input, channel: channelOf(website) };
  const offer = await loadOffer(tx, key, { from: input.date, to: input.date });
  if (!offer.packages.some(({ id }) => id === input.packageId)) throw conflict(listIsClosed);
  const sale = assessSale(offer, requestOf(wish), tx.now, offer.takenIn);
  if (!lacksOnlyRoom(sale))
    throw conflict(
      sale.reasons.find(({ message }) => message.code !== 'sold_out')?.message ?? hasRoom,
    );

  const entry = {
    ...key,
    ...wish,
    websiteId: website.id,
    contractTime: sale.slot?.contractTime ?? null,
    closesAt: listEndOf(sale),
    status: waitingMachine.states.initial,
  };
  if (
    entry.closesAt <= tx.now ||
    !website.currencies.some((currency) => currency === sale.quote?.currency) ||
    (await count(tx, isOnListOf(entry), isWaitingAt(tx.now))) >= MOST.onAList
  )
    throw conflict(listIsClosed);
  return entry;
}

/** The same request, if it was made in the last hour and still waits to be confirmed. */
export async function findRepeated(
  tx: Transaction,
  entry: NewEntry,
): Promise<WaitingRow | undefined> {
  const [row] = await tx.db
    .select()
    .from(waitingEntries)
    .where(
      and(
        isOnListOf(entry),
        sql`${waitingEntries.time} is not distinct from ${entry.time}`,
        eq(waitingEntries.websiteId, entry.websiteId),
        eq(waitingEntries.email, entry.email),
        eq(waitingEntries.name, entry.name),
        eq(waitingEntries.party, entry.party),
        eq(waitingEntries.status, 'UNCONFIRMED'),
        gt(waitingEntries.createdAt, after(tx.now, -HOUR)),
      ),
    );
  return row;
}

/** Stores the entry and mails its link. A second press of the button sends nothing more. */
export async function askToConfirm(tx: Transaction, entry: NewEntry): Promise<WaitingRow> {
  const { organizationId, email, locale } = entry;
  await lockName(tx.db, `waiting ${email}`);
  const repeated = await findRepeated(tx, entry);
  if (repeated) return repeated;
  const row = found(
    await tx.db
      .insert(waitingEntries)
      .values({ ...entry, ...created(tx) })
      .returning(),
  );
  await sendMessage(
    tx,
    'waiting_confirm',
    { ...(await tripOf(tx, row, locale)), link: linkOf(tx, row) },
    { organizationId, email, locale, isAskedByVisitor: true },
  );
  return row;
}

/** Only the owner of the address gets this far, so a refusal may say what else the address is on. */
async function checkLimits(tx: Transaction, row: WaitingRow, network: string): Promise<void> {
  const isHere = isOnListOf(row);
  const isTheirs = and(
    eq(waitingEntries.organizationId, row.organizationId),
    sql`mailbox_of(${waitingEntries.email}) = mailbox_of(${row.email})`,
  );
  const hasOrHadTurn = inArray(waitingEntries.status, ['WAITING', 'OFFERED', 'REMOVED']);
  const isToCome = gt(waitingEntries.closesAt, tx.now);

  if (row.closesAt <= tx.now) throw conflict(listIsClosed);
  if ((await count(tx, isHere, isTheirs, hasOrHadTurn)) > 0) throw conflict(alreadyOnList);
  if ((await count(tx, isHere, isWaitingAt(tx.now))) >= MOST.onAList) throw conflict(listIsClosed);
  if ((await count(tx, isTheirs, hasOrHadTurn, isToCome)) >= MOST.ofAMailbox)
    throw conflict(onTooManyLists);
  const isFromNetwork = and(eq(waitingEntries.network, network), ne(waitingEntries.status, 'LEFT'));
  if ((await count(tx, isHere, isFromNetwork)) >= MOST.fromANetworkOnAList)
    throw conflict(tooManyFromNetwork);
}

/** Puts the entry at the end of its list. A second time it does nothing. */
export async function confirmEntry(
  tx: Transaction,
  { id, organizationId }: WaitingRow,
  address: string,
): Promise<void> {
  await lockLists(tx, organizationId);
  const row = await lockEntry(tx, id);
  if (row.status !== 'UNCONFIRMED') return;
  const network = tx.secrets.sign('network', address);
  await checkLimits(tx, row, network);

  const [last] = await tx.db
    .select({ turn: max(waitingEntries.turn) })
    .from(waitingEntries)
    .where(eq(waitingEntries.organizationId, organizationId));
  const prepare = (): Partial<WaitingRow> => ({ network, turn: (last?.turn ?? 0) + 1 });
  await runAction(tx, { ...waitingMachine, prepare }, id, 'confirm');
  // Seats may have come free since the link was sent.
  await tx.enqueue(offerSeats, { organizationId });
}
