import type { ReactElement, ReactNode } from 'react';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import type { Position } from '../shared/fields';
import { formatPercent } from '../shared/format';
import type { Currency } from '../shared/money';
import { useSite, type Link, type Query } from './site';

export interface Card extends Link {
  image: string | null;
  detail?: string | null;
  price?: { amount: number; currency: Currency; perGroup: boolean } | null;
}

export function Cards({
  cards,
  small,
  query,
}: {
  cards: Card[];
  small?: boolean;
  query?: Query;
}): ReactElement {
  const { t, to, money } = useSite();
  if (cards.length === 0) return <p className="quiet">{t('nothing')}</p>;
  return (
    <ul className={small ? 'cards small' : 'cards'}>
      {cards.map(({ name, path, image, detail, price }) => (
        <li key={path}>
          <a href={to(path, query)}>
            {image ? <img src={image} alt="" loading="lazy" /> : <span className="blank" />}
            <h3>{name}</h3>
            {detail && <span className="quiet">{detail}</span>}
            {price && (
              <span>
                <strong>{t('from', { price: money(price.amount, price.currency) })}</strong>{' '}
                {price.perGroup && t('perGroup')}
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}

export interface Gallery {
  pictures: { src: string; alt: string | null }[];
  videos: string[];
}

export function Pictures({ pictures }: Pick<Gallery, 'pictures'>): ReactNode {
  const { t } = useSite();
  if (pictures.length === 0) return null;
  return (
    <div className="gallery" role="group" aria-label={t('pictures')} tabIndex={0}>
      {pictures.map(({ src, alt }, index) => (
        <img key={index} src={src} alt={alt ?? ''} loading={index > 1 ? 'lazy' : undefined} />
      ))}
    </div>
  );
}

export function Videos({ videos }: Pick<Gallery, 'videos'>): ReactElement[] {
  const { t } = useSite();
  return videos.map((href) => (
    <p className="row" key={href}>
      <a href={href} rel="noopener noreferrer nofollow">
        {t('video')}
      </a>
    </p>
  ));
}

/** A link and not a map, so that the browser asks nothing of another host until it is followed. */
export function MapLink({ latitude, longitude }: Position): ReactElement {
  const { t } = useSite();
  return (
    <a
      href={`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}#map=13/${latitude}/${longitude}`}
      rel="noopener noreferrer nofollow"
    >
      {t('onMap')}
    </a>
  );
}

export function Section({
  title,
  more,
  children,
}: {
  title: string;
  more?: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useSite();
  if (!children) return null;
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{title}</h2>
        {more && <a href={more}>{t('seeAll')}</a>}
      </div>
      {children}
    </section>
  );
}

/** Rich text is sanitized when it is stored. */
export function RichText({ html }: { html: string }): ReactElement {
  return <div className="rich" dangerouslySetInnerHTML={{ __html: html }} />;
}

export type Fact = [label: string, value: ReactNode] | false | null | undefined | '';

export function Facts({ facts, total }: { facts: Fact[]; total?: Fact }): ReactElement {
  return (
    <dl className="facts">
      {[...facts, total].map(
        (fact, index) =>
          fact &&
          fact[1] && (
            <div key={index} className={fact === total ? 'total' : undefined}>
              <dt>{fact[0]}</dt>
              <dd>{fact[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Policy({
  policy,
  countsFrom,
}: {
  policy: CancellationPolicy;
  countsFrom?: string | null;
}): ReactElement {
  const { guest, locale } = useSite();
  return (
    <ul>
      {policy.map(({ hoursBefore, refund }) => (
        <li key={hoursBefore}>{guest.tier(hoursBefore, formatPercent(refund, locale))}</li>
      ))}
      {policy.at(-1)?.hoursBefore !== 0 && <li>{policy.length > 0 ? guest.later : guest.never}</li>}
      {policy.length > 0 && countsFrom && <li>{guest.countsFrom(countsFrom)}</li>}
    </ul>
  );
}

export function Narrow({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="wrap narrow flow">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Notice({ title, text }: { title: string; text?: string }): ReactElement {
  const { mode, t, to } = useSite();
  return (
    <Narrow title={title}>
      {text && (
        <p className="notice" role="status">
          {text}
        </p>
      )}
      {mode !== 'OFFLINE' && <a href={to('')}>{t('home')}</a>}
    </Narrow>
  );
}

export function HoldTimer({ secondsLeft }: { secondsLeft: number }): ReactElement {
  const { t } = useSite();
  return (
    <p className="notice">
      {t('held')}{' '}
      <strong role="timer" data-seconds-left={secondsLeft}>
        {Math.floor(secondsLeft / 60)}:{String(secondsLeft % 60).padStart(2, '0')}
      </strong>{' '}
      {t('minutes')}
    </p>
  );
}
