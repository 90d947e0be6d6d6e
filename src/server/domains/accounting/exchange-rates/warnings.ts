import { gte } from 'drizzle-orm';
import { ageOfRate, lastUsableDay } from '../../../../shared/accounting/exchange-rates/age';
import {
  FOREIGN_CURRENCIES,
  type RateWarning,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { rateWarning } from '../../../../shared/accounting/exchange-rates/warning-text';
import type { Currency } from '../../../../shared/money';
import type { Job, Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { readFact, writeFact } from '../../../platform/installation';
import { todayOf } from '../../../platform/today';
import { terminals } from '../../../schema/cards';
import { priceContracts } from '../../../schema/pricing';
import { takesPayments } from '../../../schema/usable-terminals';
import { notify } from '../../messaging/notifications/notify';
import { latestRates } from './rates';

const TOLD = 'exchange rate warnings told';

/**
 * Only a card payment needs an exchange rate, to convert a price into a currency that its terminal
 * takes.
 */
async function currenciesToConvert(tx: Transaction): Promise<Set<Currency>> {
  const taken = await tx.db
    .selectDistinct({ currencies: terminals.currencies })
    .from(terminals)
    .where(takesPayments(tx));
  const priced = await tx.db
    .selectDistinct({ currency: priceContracts.currency })
    .from(priceContracts)
    .where(gte(priceContracts.endDate, todayOf(tx)));
  return new Set(
    taken.flatMap(({ currencies }) =>
      priced.flatMap(({ currency }) => {
        if (currencies.includes('TRY')) return [currency];
        return currencies.includes(currency) ? [] : [currency, ...currencies];
      }),
    ),
  );
}

/** The rates that card payments need, and that are missing, too old, or soon will be. Needs the unrestricted scope. */
export async function rateWarnings(tx: Transaction): Promise<RateWarning[]> {
  const needed = await currenciesToConvert(tx);
  const latest = await latestRates(tx);
  return FOREIGN_CURRENCIES.filter((currency) => needed.has(currency)).flatMap(
    (currency): RateWarning[] => {
      const date = latest.find((rate) => rate.currency === currency)?.date;
      if (!date) return [{ currency, state: 'MISSING', lastUsableDay: null }];
      const state = ageOfRate(date, todayOf(tx));
      return state === 'FRESH' ? [] : [{ currency, state, lastUsableDay: lastUsableDay(date) }];
    },
  );
}

/** Admins hear of each warning once. */
export const warnOfOldRates: Job<null> = {
  name: 'warn-of-old-rates',
  schedule: '17 * * * *',
  run: (context) =>
    context.transaction(async (tx) => {
      await lockName(tx.db, TOLD);
      const keyOf = (warning: RateWarning): string => Object.values(warning).join(' ');
      const told = (await readFact(tx.db, TOLD))?.split(',') ?? [];
      const warnings = await rateWarnings(tx);
      for (const warning of warnings.filter((each) => !told.includes(keyOf(each))))
        await notify(tx, rateWarning(warning), {
          audience: 'ADMINS',
          organizationId: null,
          subject: 'ExchangeRate',
          link: '/payments/exchange-rates',
        });
      await writeFact(tx.db, TOLD, warnings.map(keyOf).join(','));
    }),
};
