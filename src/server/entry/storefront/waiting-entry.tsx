import { and, eq } from 'drizzle-orm';
import { after } from '../../../shared/dates';
import { formatWithZone } from '../../../shared/format';
import { Notice } from '../../../storefront/parts';
import { addressOf, calendarAddressOf } from '../../../storefront/site';
import { EntryPage, type EntryView } from '../../../storefront/waiting-list';
import { say } from '../../../storefront/words';
import { CONFIRM_WITHIN, confirmEntry } from '../../domains/channels/waiting-lists/join';
import { leaveList } from '../../domains/channels/waiting-lists/leave';
import { getEntry } from '../../domains/channels/waiting-lists/queries';
import { tripOf } from '../../domains/channels/waiting-lists/trip';
import { privatePath, readPrivatePath } from '../../domains/messaging/links/links';
import type { Transaction } from '../../platform/context';
import { waitingEntries, type WaitingRow } from '../../schema/waiting-lists';
import { refusedForm } from './forms';
import type { Handler, Visit } from './visit';

/** A traveller's signed link to their entry on a waiting list. Both of its e-mails lead here. */

async function findOwn(
  { db, now }: Transaction,
  { website }: Visit,
  id: string,
): Promise<WaitingRow | undefined> {
  const [row] = await db
    .select()
    .from(waitingEntries)
    .where(and(eq(waitingEntries.id, id), eq(waitingEntries.websiteId, website.id)));
  const isStale = row?.status === 'UNCONFIRMED' && after(row.createdAt, CONFIRM_WITHIN) <= now;
  return isStale ? undefined : row;
}

async function viewOf(tx: Transaction, { site }: Visit, row: WaitingRow): Promise<EntryView> {
  const trip = await tripOf(tx, row, site.locale);
  const entry = row.status === 'UNCONFIRMED' ? undefined : await getEntry(tx, row.id);
  const { heldUntil, reservation } = entry ?? {};
  return {
    trip,
    calendar: calendarAddressOf(site, row),
    standing: entry?.status ?? 'UNCONFIRMED',
    place: entry?.placeInLine ?? 0,
    deadline: heldUntil ? formatWithZone(heldUntil, site.locale, trip.timeZone) : '',
    reservation: reservation
      ? addressOf(site, privatePath(tx, 'reservations', reservation.id))
      : undefined,
  };
}

export const waitingEntryPage: Handler = async (visit, token) => {
  const { form, site, address } = visit;
  const [organizationId = '', id = ''] = readPrivatePath(visit.context, 'waiting', token).split(
    '_',
  );
  const context = visit.contextOf(organizationId);
  const title = say(site.locale, 'waitingList');
  const row = await context.reading((tx) => findOwn(tx, visit, id));
  if (!row) {
    const body = <Notice title={title} text={say(site.locale, 'waitingGone')} />;
    return { status: 410, title, isPrivate: true, body };
  }

  const refused =
    form &&
    (await context
      .transaction(async (tx) => {
        if (form.action === 'confirm') await confirmEntry(tx, row, address);
        if (form.action === 'leave') await leaveList(tx, id);
      })
      .catch(refusedForm(visit)));
  if (form && !refused) return { redirect: addressOf(site, `/waiting/${token}`) };
  const view = await context.reading((tx) => viewOf(tx, visit, row));
  return { ...refused, title, isPrivate: true, body: <EntryPage {...view} /> };
};
