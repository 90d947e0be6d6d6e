import { and, eq, sql } from 'drizzle-orm';
import { localDate } from '../../../shared/fields';
import { GUEST_TYPES } from '../../../shared/offer/products/enums';
import { NOBODY_YET, reservationInput } from '../../../shared/booking/reservations/schemas';
import { nobodySeated } from '../../../shared/offer/availability/reasons';
import { fixedMessage } from '../../../shared/message';
import { CURRENCIES, type Currency } from '../../../shared/money';
import { addressOf } from '../../../storefront/site';
import { termsFor } from '../../domains/suppliers/agreements/queries';
import { keyOf, partsOf } from '../../domains/offer/products/record';
import { book } from '../../domains/booking/reservations/book';
import { serveLists } from '../../domains/channels/waiting-lists/offer-seats';
import { isWaitedFor } from '../../domains/channels/waiting-lists/record';
import { channelOf, mayBeSold } from '../../domains/offer/availability/shelf';
import { payableCurrencies } from '../../domains/payments/terminals/choose';
import { privatePath } from '../../domains/messaging/links/links';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import { type PackageRow, packages, products } from '../../schema/products';
import type { ReservationRow } from '../../schema/reservations';
import type { WebsiteRow } from '../../schema/websites';
import { MOST_GUESTS } from './availability';
import type { ShownProduct } from './catalogue';
import { checked, countIn, spendVisitorsAttempt } from './forms';
import { checkNetworkShare, makeRoom, tooManySeats } from './hold-limits';
import type { Fields, Visit } from './visit';

const HOLDS_IN_AN_HOUR = 20;

const notSoldHere = fixedMessage('not_on_sale', {
  en: 'This website does not sell this.',
  tr: 'Bu sitede bu ürün satılmıyor.',
});

/**
 * A listing can be removed, or a licence expire, while seats are held. Departures are not asked about:
 * a hold keeps its seats and its price, even if its day has since been closed or has filled up.
 */
export async function checkStillOffered(
  tx: Transaction,
  website: WebsiteRow,
  { productId, currency }: ReservationRow,
): Promise<void> {
  const isThis = and(eq(products.id, productId), mayBeSold(tx, website));
  if (!website.currencies.includes(currency) || (await tx.db.$count(products, isThis)) === 0)
    throw conflict(notSoldHere);
}

/** Unrestricted, since no other scope reaches the platform's terminals. Only the currencies leave it. */
export function currenciesPaidByCard(
  { context, website }: Visit,
  product: ShownProduct,
): Promise<Currency[]> {
  return context.unrestricted(async (tx) => {
    const sale = {
      organizationId: product.organizationId,
      channel: channelOf(website),
      buyer: 'GUEST' as const,
      terms: await termsFor(tx, product),
    };
    return payableCurrencies(tx, sale);
  });
}

type OwnPackage = Pick<PackageRow, 'id' | 'type'> & { hasQueue: boolean };

/** The same statement says whether anyone waits for the day, so that asking costs no round trip. */
function readPackages(
  tx: Transaction,
  product: ShownProduct,
  date?: string,
): Promise<OwnPackage[]> {
  const day = localDate.safeParse(date).data;
  const hasQueue = day ? isWaitedFor(tx, product.id, day) : sql<boolean>`false`;
  return tx.db
    .select({ id: packages.id, type: packages.type, hasQueue })
    .from(packages)
    .where(partsOf(packages, keyOf(product)));
}

export async function holdSeats(
  visit: Visit,
  product: ShownProduct,
  form: Fields,
): Promise<{ redirect: string }> {
  const { website, site, query } = visit;
  const payable =
    product.orderType === 'PURCHASE' ? await currenciesPaidByCard(visit, product) : CURRENCIES;
  if (payable.length === 0) throw conflict(notSoldHere);
  const party = GUEST_TYPES.flatMap((type) =>
    Array.from({ length: countIn(form, type) }, () => ({ type })),
  );
  if (party.length === 0) throw conflict(nobodySeated);
  if (party.length > Math.max(MOST_GUESTS, product.minParty)) throw conflict(tooManySeats);
  await spendVisitorsAttempt(visit, 'storefront hold', HOLDS_IN_AN_HOUR);

  // Where opening hours pass midnight, the form also offers the day after the calendar's.
  const date = form.date || query.date;

  async function hold(tx: Transaction, own: OwnPackage[]): Promise<{ redirect: string }> {
    if (!own.some(({ id }) => id === query.package)) throw conflict(notSoldHere);
    const input = checked(reservationInput, {
      packageId: query.package,
      date,
      time: form.time || null,
      guests: party,
      extras: own
        .filter(({ id }) => countIn(form, id) > 0)
        .map(({ id, type }) => ({
          packageId: id,
          quantity: type === 'ADD_ON' ? undefined : countIn(form, id),
        })),
      contact: { name: NOBODY_YET },
      locale: site.locale,
      answerLater: true,
    });
    const visitor = tx.secrets.sign('visitor', visit.browser.id);
    const network = tx.secrets.sign('network', visit.address);
    await makeRoom(tx, product, input, visitor);
    const row = await book(
      tx,
      { channel: channelOf(website), visit: { websiteId: website.id, visitor, network } },
      input,
    );
    if (![website.currencies, payable].every((among) => among.includes(row.currency)))
      throw conflict(notSoldHere);
    await checkNetworkShare(tx, row, network);
    return { redirect: addressOf(site, privatePath(tx, 'reservations', row.id)) };
  }

  const { organizationId } = product;
  const context = visit.contextOf(organizationId);
  const held = await context.transaction(async (tx) => {
    const own = await readPackages(tx, product, date);
    return own.some(({ hasQueue }) => hasQueue) ? undefined : hold(tx, own);
  });
  if (held) return held;
  // Seats may have come free since the job last ran, and those who wait come first.
  await serveLists(visit.context, organizationId);
  return context.transaction(async (tx) => hold(tx, await readPackages(tx, product, date)));
}
