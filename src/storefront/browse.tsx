import type { ReactElement } from 'react';
import type { Position } from '../shared/fields';
import { Shelves, type Shelf } from './cards';
import { Pictures, Videos, type Gallery } from './gallery';
import { Icon } from './icons';
import { Facts, MapLink, RichText, Section, Trail, type Fact } from './parts';
import { useSite, type Link } from './site';

export function Home({
  title,
  summary,
  image,
  shelves,
}: {
  title: string;
  summary?: string;
  image: string | null;
  shelves: Shelf[];
}): ReactElement {
  const { t, to } = useSite();
  return (
    <>
      <div className="hero tall">
        {image && <img src={image} alt="" />}
        <div className="wrap stack">
          <h1>{title}</h1>
          {summary && <p>{summary}</p>}
          <form role="search" action={to('/search')}>
            <Icon name="search" />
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
      <div className="wrap flow roomy">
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
  /** The pages above this one. */
  trail?: Link[];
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
  trail = [],
  facts,
  gallery = { pictures: [], videos: [] },
  position,
  shelves,
}: LandingProps): ReactElement {
  const { t } = useSite();
  const pictures = gallery.pictures.filter(({ src }) => src !== image);
  return (
    <>
      <div className="hero">
        {image && <img src={image} alt="" />}
        <div className="wrap stack">
          <Trail links={trail} />
          <h1>{title}</h1>
          {summary && <p className="written">{summary}</p>}
          {position && (
            <p className="row">
              <MapLink {...position} />
            </p>
          )}
        </div>
      </div>
      <div className="wrap flow roomy">
        {facts && (
          <div className="narrow panel">
            <Facts facts={facts} />
          </div>
        )}
        <Shelves shelves={shelves} />
        <Section title={t('pictures')}>
          {pictures.length > 0 && <Pictures pictures={pictures} />}
        </Section>
        <Videos videos={gallery.videos} />
        <Section title={t('about')}>
          {html && html !== `<p>${summary}</p>` && (
            <div className="narrow">
              <RichText html={html} />
            </div>
          )}
        </Section>
      </div>
    </>
  );
}
