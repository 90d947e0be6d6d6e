import { z } from 'zod';
import { countDays } from '../../dates';
import * as field from '../../fields';
import { fixedMessage } from '../../message';

const MOST_DAYS = 366;

const badPeriod = fixedMessage('invalid_tax_period', {
  en: 'Choose a period of 1 to 366 days.',
  tr: '1 ile 366 gün arasında bir dönem seçin.',
});

export const taxQuery = z
  .strictObject({
    from: field.localDate.describe('In the platform’s time zone, as `to` is; both are included'),
    to: field.localDate,
  })
  .superRefine(({ from, to }, context) => {
    if (from > to || countDays(from, to) > MOST_DAYS) field.report(context, ['to'], badPeriod);
  });
export type TaxQuery = z.output<typeof taxQuery>;

export const taxedSales = z
  .object({
    currency: field.currency,
    taxRate: field.basisPoints,
    withoutTax: z.int(),
    tax: z.int(),
    total: z.int().describe('Sales, less what changes, cancellations and refunds took back'),
  })
  .meta({ id: 'TaxedSales' });
export type TaxedSales = z.output<typeof taxedSales>;
