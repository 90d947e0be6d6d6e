import { sql } from 'drizzle-orm';
import { ledgerLines } from './ledger';

/**
 * Among the lines of sales, those that add up to the price of the goods: what guests were charged,
 * less their share of the fee, and what the platform's promo codes paid.
 */
export const IS_GOODS = sql`(${ledgerLines.account} in ('GUEST_BALANCE', 'PLATFORM_CODES') or ${ledgerLines.isGuestsShare})`;
