import type { ReactElement } from 'react';
import type { Position } from '../shared/fields';
import { Choice, Field, type Option } from './fields';
import {
  Cards,
  Facts,
  MapLink,
  Pictures,
  RichText,
  Section,
  Videos,
  type Card,
  type Fact,
  type Gallery,
} from './parts';
import { useSite, type Link, type Query } from './site';

export interface Shelf {
  name: string;
  cards: Card[];
  small?: boolean;
  /** The search that lists everything on this shelf. */
  search?: Query;
}

function Shelves({ shelves }: { shelves: Shelf[] }): ReactElement[] {
  const { to } = useSite();
  return shelves.map(({ name, cards, small, search }, index) => (
    <Section key={index} title={name} more={search && to('/search', search)}>
      {(cards.length > 0 || search) && <Cards cards={cards} small={small} />}
    </Section>
  ));
}

export function Home({
  title,
  summary,
  shelves,
}: {
  title: string;
  summary?: string;
  shelves: Shelf[];
}): ReactElement {
  const { t, to } = useSite();
  return (
    <>
      <div className="hero">
        <div className="wrap stack">
          <h1>{title}</h1>
          {summary && <p>{summary}</p>}
          <form role="search" action={to('/search')}>
            <input
              type="search"
              name="q"
              aria-label={t('searchHint')}
              placeholder={t('searchHint')}
            />
            <button>{t('search')}</button>
          </form>
        </div>
      </div>
      <div className="wrap flow">
        <Shelves shelves={shelves} />
      </div>
    </>
  );
}

interface LandingProps {
  title: string;
  summary?: string;
  image: string | null;
  html?: string;
  links?: Link[];
  facts?: Fact[];
  gallery?: Gallery;
  position?: Position | null;
  shelves: Shelf[];
}

/** The landing page of a destination, of a category in a destination, or of an event. */
export function Landing({
  title,
  summary,
  image,
  html,
  links = [],
  facts,
  gallery = { pictures: [], videos: [] },
  position,
  shelves,
}: LandingProps): ReactElement {
  const { t, to } = useSite();
  const pictures = gallery.pictures.filter(({ src }) => src !== image);
  return (
    <div className="wrap flow">
      <div className="stack">
        {image && <img className="cover" src={image} alt="" />}
        <h1>{title}</h1>
        {summary && <p className="narrow written">{summary}</p>}
        {facts && (
          <div className="narrow">
            <Facts facts={facts} />
          </div>
        )}
        {position && (
          <p className="row">
            <MapLink {...position} />
          </p>
        )}
        {links.length > 0 && (
          <ul className="row">
            {links.map(({ name, path }) => (
              <li key={path}>
                <a className="chip" href={to(path)}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
      <Shelves shelves={shelves} />
      <Section title={t('pictures')}>
        {pictures.length > 0 && <Pictures pictures={pictures} />}
      </Section>
      <Videos videos={gallery.videos} />
      <Section title={t('about')}>
        {html && (
          <div className="narrow">
            <RichText html={html} />
          </div>
        )}
      </Section>
    </div>
  );
}

interface SearchProps {
  query: Query;
  page: number;
  hasMore: boolean;
  total: number;
  cards: Card[];
  destinations: Option[];
  categories: Option[];
}

export function Search({
  query,
  page,
  hasMore,
  total,
  cards,
  destinations,
  categories,
}: SearchProps): ReactElement {
  const { t, to, guest } = useSite();
  return (
    <div className="wrap flow">
      <h1>{t('offers')}</h1>
      <form role="search" className="fields">
        <Field name="q" type="search" label={t('searchHint')} />
        <Choice
          name="destination"
          label={t('destination')}
          options={[['', t('all')], ...destinations]}
        />
        <Choice name="category" label={t('category')} options={[['', t('all')], ...categories]} />
        <Field name="date" type="date" label={guest.date} />
        <Choice
          name="sort"
          label={t('sort')}
          options={[
            ['', t('newest')],
            ['price', t('cheapest')],
          ]}
        />
        <button>{t('search')}</button>
      </form>
      <Section title={t('results', { count: total })}>
        <Cards cards={cards} query={{ date: query.date }} />
      </Section>
      <p className="row apart">
        {page > 1 && (
          <a rel="prev" href={to('/search', { ...query, page: page - 1 })}>
            {t('previous')}
          </a>
        )}
        {hasMore && (
          <a rel="next" href={to('/search', { ...query, page: page + 1 })}>
            {t('next')}
          </a>
        )}
      </p>
    </div>
  );
}
