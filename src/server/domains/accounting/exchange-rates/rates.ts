import { and, desc, eq, lte, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { ageOfRate } from '../../../../shared/accounting/exchange-rates/age';
import {
  type CurrentRates,
  type ExchangeRate,
  type ExchangeRateInput,
  type ExchangeRateQuery,
  FOREIGN_CURRENCIES,
  type LiraRates,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { defineMessage } from '../../../../shared/message';
import type { Context, Job, Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory } from '../../../platform/history';
import { readFact, writeFact } from '../../../platform/installation';
import { filter, listPage, matching } from '../../../platform/lists';
import { describeError } from '../../../platform/log';
import { conflict, found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { exchangeRates } from '../../../schema/cards';

const FETCH_DAILY = 'fetch exchange rates';

const bankSilent = defineMessage<{ cause: string }>('central_bank_unreachable', {
  en: ({ cause }) => `The central bank’s rates could not be fetched: ${cause}`,
  tr: ({ cause }) => `Merkez Bankası kurları alınamadı: ${cause}`,
});

/** Each currency's newest rate up to today, however old. */
export function latestRates(tx: Transaction): Promise<ExchangeRate[]> {
  return tx.db
    .selectDistinctOn([exchangeRates.currency])
    .from(exchangeRates)
    .where(lte(exchangeRates.date, todayOf(tx)))
    .orderBy(exchangeRates.currency, desc(exchangeRates.date));
}

async function ratesInForce(tx: Transaction): Promise<ExchangeRate[]> {
  return (await latestRates(tx)).filter(({ date }) => ageOfRate(date, todayOf(tx)) !== 'EXPIRED');
}

export async function liraRates(tx: Transaction): Promise<LiraRates> {
  return Object.fromEntries((await ratesInForce(tx)).map(({ currency, rate }) => [currency, rate]));
}

/** Needs the unrestricted scope. */
export async function getCurrentRates(tx: Transaction): Promise<CurrentRates> {
  return {
    rates: await ratesInForce(tx),
    fetchDaily: (await readFact(tx.db, FETCH_DAILY)) === 'true',
  };
}

export function setFetchDaily(tx: Transaction, isOn: boolean): Promise<void> {
  return writeFact(tx.db, FETCH_DAILY, String(isOn));
}

export function listExchangeRates(
  tx: Transaction,
  query: ExchangeRateQuery,
): Promise<Page<ExchangeRate>> {
  const { id, date, currency } = exchangeRates;
  const rows = tx.db
    .select()
    .from(exchangeRates)
    .where(and(matching(sql`fold(${currency})`, query.q), filter(currency, query.currency)));
  return listPage(tx, rows, {
    query,
    sorts: { date: sql`(${date}, ${currency})`, currency: sql`(${currency}, ${date})` },
    id,
  });
}

function aboutRate({ id, currency, date }: ExchangeRate): HistorySubject {
  return { subject: 'ExchangeRate', id, name: `${currency} ${date}`, organizationId: null };
}

/** Replaces any rate of the same currency and day. */
export async function typeRate(tx: Transaction, input: ExchangeRateInput): Promise<ExchangeRate> {
  const values = { ...input, source: 'TYPED' as const };
  const row = found(
    await tx.db
      .insert(exchangeRates)
      .values(values)
      .onConflictDoUpdate({ target: [exchangeRates.currency, exchangeRates.date], set: values })
      .returning(),
  );
  await recordHistory(tx, aboutRate(row), { action: 'create', after: { rate: row.rate } });
  return row;
}

export async function deleteRate(tx: Transaction, id: string): Promise<void> {
  const row = found(await tx.db.delete(exchangeRates).where(eq(exchangeRates.id, id)).returning());
  await recordHistory(tx, aboutRate(row), { action: 'delete', before: { rate: row.rate } });
}

/** A rate that someone typed in for the bulletin's day is not overwritten. */
export async function fetchRates(context: Context): Promise<void> {
  const { date, rates } = await context.providers.centralBank().catch((error: Error) => {
    throw conflict(bankSilent({ cause: describeError(error.cause ?? error) }));
  });
  await context.transaction(async ({ db }) => {
    for (const currency of FOREIGN_CURRENCIES) {
      const rate = rates[currency];
      if (rate)
        await db
          .insert(exchangeRates)
          .values({ currency, date, rate, source: 'CENTRAL_BANK' })
          .onConflictDoNothing();
    }
  });
}

/** The bulletin comes out at about 12:30 UTC. The later runs make up for one that fails. */
export const fetchRatesDaily: Job<null> = {
  name: 'fetch-exchange-rates',
  schedule: '10 4,13,16 * * *',
  async run(context) {
    if ((await context.transaction(getCurrentRates)).fetchDaily) await fetchRates(context);
  },
};
