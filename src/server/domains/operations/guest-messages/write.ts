import { createHash } from 'node:crypto';
import { and, eq, gt, inArray, isNotNull, ne, type SQL } from 'drizzle-orm';
import { after, HOUR } from '../../../../shared/dates';
import { sortedSet } from '../../../../shared/fields';
import { fixedMessage } from '../../../../shared/message';
import { DAILY_MAIL } from '../../../../shared/messaging/allowances/rules';
import type {
  GuestMessageDraft,
  GuestMessageInput,
  GuestMessagePreview,
  GuestMessageResult,
  ReachedParty,
} from '../../../../shared/operations/guest-messages/schemas';
import type { Transaction } from '../../../platform/context';
import { conflict, found } from '../../../platform/refusal';
import { isOnDeparture } from '../../../schema/departure-of';
import { outbox } from '../../../schema/outbox';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { runs } from '../../../schema/runs';
import { expectsNews, tripValues } from '../../booking/reservations/announce';
import { tripFactsOf } from '../../booking/vouchers/trip-facts';
import { senderOf, spentToday } from '../../messaging/allowances/mail';
import { hasProvider } from '../../messaging/outbox/queries';
import { sendMessage } from '../../messaging/templates/send';
import { lockOffer } from '../../offer/availability/offer';
import { readProduct } from '../../offer/products/record';
import { productsOf } from '../departure-cancellations/preview';
import { readRuns } from '../runs/queries';
import { type Addressed, describeParty, partiesOf, reachOf } from './parties';

const nobodyThere = fixedMessage('no_guests', {
  en: 'There is no reservation to write to. The departure or the run may have changed.',
  tr: 'Yazılacak rezervasyon yok. Kalkış veya sefer değişmiş olabilir.',
});

interface Audience {
  organizationId: string;
  productIds: string[];
  which: SQL | undefined;
}

async function audienceOf(
  tx: Transaction,
  { departure, runId = '' }: GuestMessageDraft,
): Promise<Audience> {
  if (departure) {
    const { productIds } = departure;
    const products = await productsOf(
      productIds.map((productId) => ({ productId })),
      (id) => readProduct(tx, id),
    );
    const which = and(inArray(reservations.productId, productIds), isOnDeparture(departure));
    return { organizationId: found(products).organizationId, productIds, which };
  }
  const { row, stops } = found(await readRuns(tx, eq(runs.id, runId)));
  const parties = stops.flatMap((stop) => stop.parties);
  return {
    organizationId: row.organizationId,
    productIds: parties.map(({ product }) => product.id),
    which: inArray(
      reservations.id,
      parties.map(({ id }) => id),
    ),
  };
}

function textFor({ text, translations }: GuestMessageDraft, { locale }: ReservationRow): string {
  return translations[locale] ?? text ?? '';
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

interface Recipient extends Addressed {
  reach: ReachedParty['reach'];
  /** The outbox has had this text for it in the last hour, and has not failed to send it. */
  isWritten: boolean;
}

async function recipientsOf(
  tx: Transaction,
  draft: GuestMessageDraft,
  all: Addressed[],
): Promise<Recipient[]> {
  const { channel } = draft;
  const parties = all.filter(({ row }) => expectsNews(row));
  if (channel === 'WHATSAPP')
    return parties.map((party) => ({
      ...party,
      reach: party.row.contactPhone ? channel : 'NO_CONTACT',
      isWritten: false,
    }));

  const recent = await tx.db
    .select({
      id: outbox.reservationId,
      digest: outbox.textDigest,
      recipient: outbox.recipient,
      status: outbox.status,
    })
    .from(outbox)
    .where(
      and(
        inArray(
          outbox.reservationId,
          parties.map(({ row }) => row.id),
        ),
        eq(outbox.channel, channel),
        isNotNull(outbox.textDigest),
        ne(outbox.status, 'FAILED'),
        gt(outbox.createdAt, after(tx.now, -HOUR)),
      ),
    );

  const written = new Set(
    recent
      .filter(({ status }) => status !== 'NOT_SENT' || !hasProvider(tx, channel))
      .map(({ id, recipient, digest }) => `${id} ${recipient} ${digest}`),
  );
  return parties.map((party) => {
    const { row } = party;
    const recipient = channel === 'EMAIL' ? row.contactEmail : row.contactPhone;
    const isWritten = written.has(`${row.id} ${recipient} ${digestOf(textFor(draft, row))}`);
    const reach = reachOf(tx, party, [channel]);
    return { ...party, isWritten, reach: isWritten && reach === channel ? 'HAS_IT' : reach };
  });
}

async function allowanceLeft(
  tx: Transaction,
  organizationId: string,
  channel: GuestMessageDraft['channel'],
): Promise<number | null> {
  if (channel === 'WHATSAPP') return null;
  const allowance = channel === 'SMS' ? 'guestSms' : 'guestMails';
  const most = DAILY_MAIL[allowance][(await senderOf(tx, organizationId)).standing];
  const spent = (await spentToday(tx, organizationId))[allowance] ?? 0;
  return most === null ? null : Math.max(0, most - spent);
}

function whatsAppUrl(phone: string | null, text: string): string | null {
  if (!phone || !text) return null;
  return `https://wa.me/${phone.replace(/\D/g, '')}?text=${encodeURIComponent(text.toWellFormed())}`;
}

export async function previewGuestMessage(
  tx: Transaction,
  draft: GuestMessageDraft,
): Promise<GuestMessagePreview> {
  const { organizationId, which } = await audienceOf(tx, draft);
  const recipients = await recipientsOf(tx, draft, await partiesOf(tx, which));
  return {
    parties: recipients.map((party) => ({
      ...describeParty(party),
      reach: party.reach,
      whatsAppUrl:
        party.reach === 'WHATSAPP'
          ? whatsAppUrl(party.row.contactPhone, textFor(draft, party.row))
          : null,
    })),
    allowanceLeft: await allowanceLeft(tx, organizationId, draft.channel),
  };
}

/** All of them are written, or none. The reservations' locks make a second press wait, and find its text written. */
export async function writeToGuests(
  tx: Transaction,
  input: GuestMessageInput,
): Promise<GuestMessageResult> {
  const { channel } = input;
  const { organizationId, productIds, which } = await audienceOf(tx, input);
  for (const productId of sortedSet(productIds)) await lockOffer(tx, { organizationId, productId });
  const recipients = await recipientsOf(tx, input, await partiesOf(tx, which, { willWrite: true }));
  if (recipients.length === 0) throw conflict(nobodyThere);

  let queued = 0;
  for (const { row, reach, isWritten } of recipients) {
    if (isWritten || (reach !== channel && reach !== 'NO_PROVIDER')) continue;
    const { locale, contactName: name } = row;
    const text = textFor(input, row);
    const trip = await tripFactsOf(tx, row, locale);
    const sending = await sendMessage(
      tx,
      'reservation_message',
      { ...tripValues(row, trip, locale), name, text, organization: trip.organization.name },
      {
        email: channel === 'EMAIL' ? row.contactEmail : null,
        phone: channel === 'SMS' ? row.contactPhone : null,
        locale,
        organizationId,
        reservationId: row.id,
        textDigest: digestOf(text),
      },
    );
    if (sending === 'QUEUED') queued++;
  }
  const hadIt = recipients.filter(({ reach }) => reach === 'HAS_IT').length;
  const lacksProvider = recipients.some(({ reach }) => reach === 'NO_PROVIDER');
  return {
    sending: queued > 0 ? 'QUEUED' : lacksProvider ? 'NO_PROVIDER' : 'LEFT_OUT',
    queued,
    hadIt,
    unreached: recipients.length - queued - hadIt,
  };
}
