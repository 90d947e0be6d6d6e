import type { NamedTerms } from '../../../../shared/offer/pricing/selling-terms';
import type { Schemas } from '../../../api/client';

/** An agent's or a connection's terms, as a form holds them. */

type Stored = Pick<Schemas['Connection'], keyof NamedTerms | 'commissionRate' | 'organization'>;

export type NetPriceRow = Omit<Stored['netPrices'][number], 'amount'> & {
  amount: number | null;
  isSeasonal: boolean;
};

export interface TermsValues extends Record<string, unknown> {
  organizationId?: string;
  products: Stored['products'];
  commissionRate: number | null;
  commissions: (Omit<Stored['commissions'][number], 'rate'> & { rate: number | null })[];
  netPrices: NetPriceRow[];
}

export function termsValuesOf(stored: Stored | undefined): TermsValues {
  return {
    organizationId: stored?.organization.id,
    products: stored?.products ?? null,
    commissionRate: stored?.commissionRate ?? null,
    commissions: stored?.commissions ?? [],
    netPrices: (stored?.netPrices ?? []).map((row) => ({ ...row, isSeasonal: Boolean(row.from) })),
  };
}

/** The form's other values pass through. */
export function withTermsInput({
  products,
  commissions,
  netPrices,
  ...values
}: TermsValues): object {
  return {
    ...values,
    productIds: products?.map(({ id }) => id) ?? null,
    commissions: commissions.map(({ name, ...row }) => row),
    // A season with no days must be refused, and not saved as a price for all year.
    netPrices: netPrices.map(({ name, isSeasonal, from, to, ...price }) =>
      isSeasonal ? { ...price, from: from ?? '', to: to ?? '' } : price,
    ),
  };
}
