import { z } from 'zod';

/** What promo codes took off some sales, by who funded them. */
export const discounts = z
  .object({
    supplier: z.int().describe('By suppliers’ own codes. The sales are already less by this.'),
    platform: z
      .int()
      .describe('By the platform’s codes. It is in the sales, and the platform pays it.'),
  })
  .meta({ id: 'Discounts' });
export type Discounts = z.output<typeof discounts>;

/** Screens, PDFs and spreadsheets share these words, so that they cannot differ. */
export const DISCOUNT_WORDS = {
  en: {
    supplier: 'Supplier’s own promo codes, already taken off the sales',
    platform: 'Platform’s promo codes, which it pays as part of the sales',
    SUPPLIER: (code: string): string => `code ${code}, funded by the supplier`,
    PLATFORM: (code: string): string => `code ${code}, funded by the platform`,
  },
  tr: {
    supplier: 'Tedarikçinin kendi promosyon kodları (satışlardan düşülmüş)',
    platform: 'Platformun promosyon kodları (satışlara dahil, platform öder)',
    SUPPLIER: (code: string): string => `${code} kodu, tedarikçi karşılar`,
    PLATFORM: (code: string): string => `${code} kodu, platform karşılar`,
  },
};

/** A line for each funder whose codes took something off. */
export function discountNotes(
  sums: Discounts,
  language: keyof typeof DISCOUNT_WORDS,
): [label: string, amount: number][] {
  return (['supplier', 'platform'] as const)
    .filter((funder) => sums[funder] !== 0)
    .map((funder) => [DISCOUNT_WORDS[language][funder], sums[funder]]);
}
