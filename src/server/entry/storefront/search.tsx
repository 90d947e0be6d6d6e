import { z } from 'zod';
import * as field from '../../../shared/fields';
import { MAX_AMOUNT } from '../../../shared/money';
import { boundsOf } from '../../../storefront/prices';
import { Search } from '../../../storefront/search';
import { say } from '../../../storefront/words';
import { listing, ON_A_PAGE } from './browse';
import { choicesOnSale, placedIn, wordsIn } from './catalogue';
import { currencyIn } from './currency';
import { shelfCards } from './product-cards';
import type { Handler } from './visit';

const HIGHEST_PRICE = MAX_AMOUNT / 100;

const wholeUnits = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= HIGHEST_PRICE)
  .optional()
  .catch(undefined);

/** A filter that makes no sense is left out, as a link from elsewhere should still show something. */
const searchQuery = z.object({
  q: z
    .string()
    .transform((text) => text.slice(0, 100).toWellFormed())
    .optional(),
  destination: field.id.optional().catch(undefined),
  category: field.id.optional().catch(undefined),
  date: field.localDate.optional().catch(undefined),
  min: wholeUnits,
  max: wholeUnits,
  sort: z.enum(['price', 'newest']).optional().catch(undefined),
  page: z.coerce.number().int().min(1).max(1000).catch(1),
});

export const search: Handler = listing(async (tx, visit) => {
  const { locale, exchange } = visit.site;
  const { page, ...asked } = searchQuery.parse(visit.query);
  // The range names its currency, so that a link to it means the same to every visitor.
  const currency = currencyIn(visit.query.in) ?? exchange?.picked ?? 'TRY';
  const hasRange = asked.min !== undefined || asked.max !== undefined;
  const query = { ...asked, in: hasRange ? currency : undefined };
  const [least, most] = [Number(asked.min ?? 0) * 100, Number(asked.max ?? HIGHEST_PRICE) * 100];
  const prices = hasRange
    ? boundsOf(least, most, { picked: currency, rates: exchange?.rates ?? {} })
    : undefined;

  // Asked together, so that they share two round trips.
  const [{ total, cards }, { destinations, categories }] = await Promise.all([
    shelfCards(tx, visit, {
      ...placedIn({ destinationId: query.destination, categoryId: query.category }),
      ...wordsIn(locale, query.q),
      date: query.date,
      prices,
      order: query.sort,
      limit: ON_A_PAGE,
      offset: (page - 1) * ON_A_PAGE,
      counts: true,
    }),
    choicesOnSale(tx, locale),
  ]);
  return {
    title: say(locale, 'offers'),
    query,
    form: { values: query, faults: {} },
    body: (
      <Search
        query={query}
        page={page}
        total={total}
        hasMore={total > page * ON_A_PAGE}
        cards={cards}
        destinations={destinations.map(({ id, name }) => [id, name])}
        categories={categories.map(({ id, name }) => [id, name])}
        currency={hasRange ? currency : (exchange?.picked ?? currency)}
        uncompared={visit.website.currencies.filter((each) => prices && !prices[each])}
      />
    ),
  };
});
