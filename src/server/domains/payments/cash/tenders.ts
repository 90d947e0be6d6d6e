import { isDeepStrictEqual } from 'node:util';
import { type Tender, tenderOf } from '../../../../shared/accounting/ledger/tender';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { giveBack, refundTerms } from '../../../../shared/payments/cash/give-back';
import type {
  CashSettings,
  TenderRefundInput,
  TendersInput,
} from '../../../../shared/payments/cash/schemas';
import { settle } from '../../../../shared/payments/cash/settle';
import type { Transaction } from '../../../platform/context';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import {
  checkReference,
  enterMoney,
  listPayments,
  recordRefund,
} from '../../booking/reservations/payments';
import { asOfNow, findReservation, lockReservation } from '../../booking/reservations/record';
import { cashSettingsOf } from './settings';

const balanceChanged = defineMessage<{ balance: number; currency: Currency }>('balance_changed', {
  en: ({ balance, currency }) =>
    `What is left to pay has changed meanwhile, and is now ${formatMoney(balance, currency, 'en')}. Nothing was recorded.`,
  tr: ({ balance, currency }) =>
    `Kalan ödeme bu arada değişti ve şimdi ${formatMoney(balance, currency, 'tr')}. Hiçbir şey kaydedilmedi.`,
});
const ratesChanged = fixedMessage('rates_changed', {
  en: 'The desk rates have changed meanwhile. Nothing was recorded: check the amounts at the new rates.',
  tr: 'Gişe kurları bu arada değişti. Hiçbir şey kaydedilmedi; tutarları yeni kurlarla kontrol edin.',
});
const ratesUnread = fixedMessage('rates_version_needed', {
  en: 'Another currency needs the version of the desk rates that were used.',
  tr: 'Başka bir para birimi için, kullanılan gişe kurlarının sürümü gerekir.',
});

function checkRates({ ratesVersion }: CashSettings, seen: number | undefined): void {
  if (seen === undefined) throw invalidAt('ratesVersion', ratesUnread);
  if (seen !== ratesVersion) throw conflict(ratesChanged);
}

function unlessPlain(tender: Tender, { currency }: ReservationRow): Tender | null {
  const plain = tenderOf({ currency, amount: tender.amount, tender: null });
  return isDeepStrictEqual(tender, plain) ? null : tender;
}

/** Records each tender as a payment of its own, all or none. The caller holds the reservation's lock. */
export async function takeTenders(
  tx: Transaction,
  locked: ReservationRow,
  { balance: seen, tenders, changeCurrency, reference, ratesVersion }: TendersInput,
): Promise<string> {
  const { id, currency, organizationId } = locked;
  for (const { method, amount } of tenders)
    await checkReference(tx, id, { kind: 'PAYMENT', method, amount, reference });
  const balance = Math.max(0, balanceOf(asOfNow(locked, tx.now)));
  if (balance !== seen) throw conflict(balanceChanged({ balance, currency }));

  const settings = await cashSettingsOf(tx, organizationId);
  const currencies = [...tenders.map((each) => each.currency), changeCurrency ?? currency];
  if (currencies.some((each) => each !== currency)) checkRates(settings, ratesVersion);
  const settled = settle({ currency, amount: balance }, tenders, settings.rates, changeCurrency);
  if ('fault' in settled) throw conflict(settled.fault.message, [settled.fault]);

  for (const { tender, ...payment } of settled.payments) {
    const row = await findReservation(tx, id);
    const money = { ...payment, reference, tender: unlessPlain(tender, row) };
    await enterMoney(tx, row, 'PAYMENT', { ...money, collector: 'SUPPLIER' });
  }
  return id;
}

export async function refundTender(
  tx: Transaction,
  id: string,
  { currency, amount, ratesVersion, ...refund }: TenderRefundInput,
): Promise<string> {
  const row = await lockReservation(tx, id);
  const payments = await listPayments(tx, id);
  const settings = await cashSettingsOf(tx, row.organizationId);
  const terms = refundTerms(currency, row.currency, payments, settings.rates);
  if (terms?.rate && terms.most === undefined) checkRates(settings, ratesVersion);
  const due = Math.max(0, -balanceOf(asOfNow(row, tx.now)));
  const given = giveBack({ currency, amount }, { currency: row.currency, amount: due }, terms);
  if ('fault' in given) throw conflict(given.fault.message, [given.fault]);

  // Correcting a whole entry undoes it at its own rate, with any change that it recorded.
  const last = payments.findLast((each) => tenderOf(each).currency === currency);
  const isUndone =
    !refund.lowersPrice &&
    given.amount > due &&
    last?.kind === 'PAYMENT' &&
    last.method === refund.method &&
    last.tender?.amount === amount;
  const money = isUndone
    ? { amount: last.amount, tender: last.tender }
    : { amount: given.amount, tender: unlessPlain(given.tender, row) };
  return recordRefund(tx, id, { ...refund, ...money, collector: 'SUPPLIER' });
}
