import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { setTexts } from './texts';

/** Why a set's row is missing from a home page. */
export function useSetWarnings(): (set: Schemas['ProductSet']) => string[] {
  const t = useTexts(setTexts);
  return ({ websites, onSale, minCount }) => {
    const tooFew = (count: number): string => `${t.tooFew}: ${count} / ${minCount}`;
    if (websites.length === 0) return [t.noWebsite, ...(onSale < minCount ? [tooFew(onSale)] : [])];
    return websites
      .filter((site) => site.onSale < minCount)
      .map((site) => `${tooFew(site.onSale)} (${site.name})`);
  };
}
