import { z } from 'zod';
import { paymentInput, refundInput } from '../../accounting/ledger/schemas';
import { deskRate, deskRateFields } from '../../accounting/ledger/tender';
import * as field from '../../fields';
import { fixedMessage } from '../../message';

export const MOST_TENDERS = 10;
/** Five currencies make ten pairs. */
export const MOST_RATES = 10;

const sameCurrency = fixedMessage('same_currency', {
  en: 'Choose two different currencies.',
  tr: 'İki farklı para birimi seçin.',
});

export const deskRatesFields = z.strictObject({
  rates: z
    .array(z.strictObject(deskRateFields))
    .max(MOST_RATES)
    .superRefine((rates, context) => {
      const pathOf = (index: number): (string | number)[] => [index, 'currency'];
      for (const [index, { unit, currency }] of rates.entries())
        if (unit === currency) field.report(context, pathOf(index), sameCurrency);
      const pairs = rates.map(({ unit, currency }) => [unit, currency].sort().join());
      field.reportRepeats(context, pairs, pathOf);
    }),
});
export const deskRatesInput = deskRatesFields.extend({
  version: field.version.describe('The `ratesVersion` that was read'),
});
export type DeskRatesInput = z.output<typeof deskRatesInput>;

const options = {
  guidesCollect: z.boolean().describe('Guides see what guests still owe, and may collect it'),
  opensDrawers: z
    .boolean()
    .describe('Whoever takes cash with no open drawer gets one. The first drawer turns this on.'),
};
export const cashOptionsInput = z.strictObject(options).partial();
export type CashOptionsInput = z.output<typeof cashOptionsInput>;

export const cashSettingsReply = z
  .object({ rates: z.array(deskRate), ratesVersion: z.int(), ...options })
  .meta({ id: 'CashSettings' });
export type CashSettings = z.output<typeof cashSettingsReply>;

const offered = {
  method: paymentInput.shape.method,
  currency: field.currency,
  amount: field.amount.min(1).describe('In minor units of `currency`'),
};

const ratesVersion = field.version
  .optional()
  .describe('Of the desk rates that were shown. Needed wherever one of them is used.');

export const tendersInput = z.strictObject({
  balance: paymentInput.shape.amount.describe(
    'As it was shown. If it has changed, nothing is taken.',
  ),
  tenders: z.array(z.strictObject(offered)).min(1).max(MOST_TENDERS),
  changeCurrency: field.currency.nullish().describe('By default, that of the last cash'),
  reference: paymentInput.shape.reference,
  ratesVersion,
});
export type TendersInput = z.output<typeof tendersInput>;

export const tenderRefundInput = refundInput.extend({ ...offered, ratesVersion });
export type TenderRefundInput = z.output<typeof tenderRefundInput>;
