import type { ReactElement } from 'react';
import { formatPercent } from '../shared/format';
import type { Currency } from '../shared/money';
import { RANKING } from '../shared/offer/availability/ranking';
import { Cards, type Card } from './cards';
import { Choice, Field, type Option } from './fields';
import { useSite, type Query } from './site';

interface SearchProps {
  query: Query;
  page: number;
  hasMore: boolean;
  total: number;
  cards: Card[];
  destinations: Option[];
  categories: Option[];
  /** That of the price range. */
  currency: Currency;
  /** The website's currencies that the range leaves out, for want of an exchange rate. */
  uncompared: Currency[];
}

function Filters({ query, destinations, categories, currency }: SearchProps): ReactElement {
  const { t, guest } = useSite();
  const { q, ...filters } = query;
  return (
    <form role="search" className="filters">
      <Field name="q" type="search" label={t('searchHint')} />
      <input type="checkbox" id="filters" defaultChecked={Object.values(filters).some(Boolean)} />
      <label htmlFor="filters">{t('filters')}</label>
      <div className="more">
        <Choice
          name="destination"
          label={t('destination')}
          options={[['', t('all')], ...destinations]}
        />
        <Choice name="category" label={t('category')} options={[['', t('all')], ...categories]} />
        <Field name="date" type="date" label={guest.date} />
        <Field name="min" type="number" min={0} label={t('priceFrom', { currency })} />
        <Field name="max" type="number" min={0} label={t('priceUpTo', { currency })} />
        <Choice
          name="sort"
          label={t('sort')}
          options={[
            ['', t('recommended')],
            ['price', t('cheapest')],
            ['newest', t('newest')],
          ]}
        />
      </div>
      <input type="hidden" name="in" value={currency} />
      <button>{t('search')}</button>
    </form>
  );
}

export function Search(props: SearchProps): ReactElement {
  const { query, page, hasMore, total, cards, uncompared } = props;
  const { t, to, locale } = useSite();
  const share = (part: keyof typeof RANKING.weights): string =>
    formatPercent(RANKING.weights[part] * 100, locale);
  return (
    <div className="wrap flow">
      <div className="stack">
        <h1>{t('offers')}</h1>
        <Filters {...props} />
      </div>
      <section className="stack">
        <h2>{t('results', { count: total })}</h2>
        {!query.sort && (
          <details className="quiet">
            <summary>{t('howRanked')}</summary>
            <p className="narrow">
              {t('ranking', {
                bookings: share('bookings'),
                rating: share('rating'),
                completeness: share('completeness'),
                days: RANKING.days,
              })}
            </p>
          </details>
        )}
        {uncompared.length > 0 && (
          <p className="notice">{t('notCompared', { currencies: uncompared.join(', ') })}</p>
        )}
        <Cards cards={cards} query={{ date: query.date }} />
      </section>
      {(page > 1 || hasMore) && (
        <p className="row pages">
          {page > 1 && (
            <a className="chip" rel="prev" href={to('/search', { ...query, page: page - 1 })}>
              {t('previous')}
            </a>
          )}
          {hasMore && (
            <a className="chip" rel="next" href={to('/search', { ...query, page: page + 1 })}>
              {t('next')}
            </a>
          )}
        </p>
      )}
    </div>
  );
}
