import type { ReactElement, ReactNode } from 'react';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import type { Position } from '../shared/fields';
import { formatPercent } from '../shared/format';
import { useSite, type Link } from './site';

/** The way from the home page to this one. */
export function Trail({ links }: { links: Link[] }): ReactElement {
  const { t, to } = useSite();
  return (
    <ul className="row trail">
      {[{ name: t('home'), path: '' }, ...links].map(({ name, path }) => (
        <li key={path}>
          <a href={to(path)}>{name}</a>
        </li>
      ))}
    </ul>
  );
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
  const clock = new Date(secondsLeft * 1000).toISOString().slice(14, 19);
  const hours = Math.floor(secondsLeft / 3600);
  return (
    <p className="notice">
      {t('held')}{' '}
      <strong role="timer" data-seconds-left={secondsLeft}>
        {hours > 0 ? `${hours}:${clock}` : clock.replace(/^0/, '')}
      </strong>{' '}
      {hours === 0 && t('minutes')}
    </p>
  );
}
