import { desc, eq } from 'drizzle-orm';
import { guestPays } from '../../../../shared/booking/reservations/buyer';
import {
  type CardRoute,
  routeCard,
  whyUnrouted,
} from '../../../../shared/payments/terminals/route-card';
import type {
  CardTrial,
  CardTrialInput,
  WhyNoRoute,
} from '../../../../shared/payments/terminals/schemas';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { type BankRow, banks, type TerminalRow, terminals } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { takesPayments } from '../../../schema/usable-terminals';
import { findCard } from '../bins/queries';
import { liraRates } from '../../accounting/exchange-rates/rates';
import { isOwnedBy, ownerIn } from './queries';

export type ReadyTerminal = TerminalRow & { bank: BankRow | null };

/** What decides who collects. */
export type Collecting = Pick<ReservationRow, 'organizationId' | 'channel' | 'buyer' | 'terms'>;

/** The terminals that take guests' payments, the default first. */
interface Candidates {
  ready: ReadyTerminal[];
  /** There are test terminals, which were left out. */
  hasTestOnes: boolean;
}

export type Routing =
  | { route: CardRoute<ReadyTerminal>; whyNoRoute: null }
  | { route: null; whyNoRoute: WhyNoRoute };

async function terminalsOf(tx: Transaction, organizationId: string | null): Promise<Candidates> {
  const rows = await tx.db
    .select({ row: terminals, bank: banks, isReady: takesPayments(tx) })
    .from(terminals)
    .leftJoin(banks, eq(banks.id, terminals.bankId))
    .where(isOwnedBy(organizationId))
    .orderBy(desc(terminals.isDefault), terminals.createdAt, terminals.name);
  return {
    ready: rows.flatMap(({ row, bank, isReady }) => (isReady ? { ...row, bank } : [])),
    hasTestOnes: rows.some(
      ({ row, bank, isReady }) => !isReady && row.active && bank?.active !== false,
    ),
  };
}

/** Needs the unrestricted scope, since the platform's terminals are no organization's. */
export async function candidatesFor(
  tx: Transaction,
  { organizationId, channel, buyer, terms }: Collecting,
): Promise<Candidates> {
  if (!guestPays({ buyer })) return { ready: [], hasTestOnes: false };
  const mayUsePlatform = terms?.paymentProvider === 'RAPP_VPOS';
  if (channel === 'MARKETPLACE') return terminalsOf(tx, mayUsePlatform ? null : organizationId);
  const own = await terminalsOf(tx, organizationId);
  return own.ready.length === 0 && channel === 'WEBSITE' && mayUsePlatform
    ? terminalsOf(tx, null)
    : own;
}

/** The currencies in which a sale's price can be paid by card today. Needs the unrestricted scope. */
export async function payableCurrencies(tx: Transaction, sale: Collecting): Promise<Currency[]> {
  const { ready } = await candidatesFor(tx, sale);
  const rates = await liraRates(tx);
  return CURRENCIES.filter((currency) =>
    routeCard(ready, undefined, { amount: 1, currency }, rates),
  );
}

export async function routeAmong(
  tx: Transaction,
  { ready, hasTestOnes }: Candidates,
  digits: string | undefined,
  price: { amount: number; currency: Currency },
): Promise<Routing> {
  if (ready.length === 0)
    return { route: null, whyNoRoute: hasTestOnes ? 'ONLY_TEST' : 'NO_TERMINAL' };
  const card = digits ? await findCard(tx, digits) : undefined;
  const route = routeCard(ready, card, price, await liraRates(tx));
  return route
    ? { route, whyNoRoute: null }
    : { route: null, whyNoRoute: whyUnrouted(ready, card) };
}

export async function tryCard(tx: Transaction, input: CardTrialInput): Promise<CardTrial> {
  const among = await terminalsOf(tx, await ownerIn(tx, input));
  return {
    card: (await findCard(tx, input.digits)) ?? null,
    ...(await routeAmong(tx, among, input.digits, input)),
  };
}
