import { desc, eq } from 'drizzle-orm';
import { type CardRoute, routeCard } from '../../../shared/features/terminals/route-card';
import type { CardTrial, CardTrialInput } from '../../../shared/features/terminals/schemas';
import type { Currency } from '../../../shared/money';
import type { Transaction } from '../../platform/context';
import { type BankRow, banks, type TerminalRow, terminals } from '../../schema/cards';
import type { ReservationRow } from '../../schema/reservations';
import { findCard } from '../bins/queries';
import { liraRates } from '../exchange-rates/rates';
import { isOwnedBy, ownerIn } from './queries';

export type ReadyTerminal = TerminalRow & { bank: BankRow | null };

/** What decides who collects. */
export type Collecting = Pick<ReservationRow, 'organizationId' | 'channel' | 'terms'>;

/** The default comes first. Once an owner has a live terminal, even one that is off, its test ones take no guest's payment. */
async function terminalsOf(
  tx: Transaction,
  organizationId: string | null,
): Promise<ReadyTerminal[]> {
  const rows = await tx.db
    .select({ row: terminals, bank: banks })
    .from(terminals)
    .leftJoin(banks, eq(banks.id, terminals.bankId))
    .where(isOwnedBy(organizationId))
    .orderBy(desc(terminals.isDefault), terminals.createdAt, terminals.name);
  const mode = rows.some(({ row }) => row.mode === 'LIVE') ? 'LIVE' : 'TEST';
  return rows.flatMap(({ row, bank }) =>
    row.mode === mode && row.active && bank?.active !== false ? { ...row, bank } : [],
  );
}

/** Needs the unrestricted scope, since the platform's terminals are no organization's. */
export async function terminalsFor(
  tx: Transaction,
  { organizationId, channel, terms }: Collecting,
): Promise<ReadyTerminal[]> {
  if (channel === 'PARTNER') return [];
  const mayUsePlatform = terms?.paymentProvider === 'RAPP_VPOS';
  if (channel === 'MARKETPLACE') return terminalsOf(tx, mayUsePlatform ? null : organizationId);
  const own = await terminalsOf(tx, organizationId);
  return own.length === 0 && channel === 'WEBSITE' && mayUsePlatform ? terminalsOf(tx, null) : own;
}

export async function routeAmong(
  tx: Transaction,
  among: ReadyTerminal[],
  digits: string | undefined,
  price: { amount: number; currency: Currency },
): Promise<CardRoute<ReadyTerminal> | undefined> {
  return routeCard(
    among,
    digits ? await findCard(tx, digits) : undefined,
    price,
    await liraRates(tx),
  );
}

export async function tryCard(tx: Transaction, input: CardTrialInput): Promise<CardTrial> {
  const among = await terminalsOf(tx, await ownerIn(tx, input));
  return {
    card: (await findCard(tx, input.digits)) ?? null,
    route: (await routeAmong(tx, among, input.digits, input)) ?? null,
  };
}
