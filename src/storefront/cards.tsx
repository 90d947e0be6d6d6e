import type { ReactElement } from 'react';
import { FULL_REFUND } from '../shared/booking/reservations/bill';
import type { RatingTotals } from '../shared/channels/guest-reviews/rating';
import { formatDuration } from '../shared/format';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import { FromPrice, type LeadPrice } from './from-price';
import { Rating } from './guest-reviews';
import { Icon } from './icons';
import { Section } from './parts';
import { useSite, type Link, type Query } from './site';

export interface Card extends Link {
  image: string | null;
  detail?: string | null;
  /** Only a product has the rest. */
  id?: string;
  /** Of its primary packages, in minutes. */
  durations?: number[];
  policy?: CancellationPolicy;
  rating?: RatingTotals | null;
  price?: LeadPrice | null;
}

export interface Shelf {
  name: string;
  cards: Card[];
  /** Drawn as tiles, with each name on its picture. */
  small?: boolean;
  /** The search that lists everything on this shelf. */
  search?: Query;
}

/** Until how many hours before the start everything is refunded, if it ever is. */
export function freeUntil(policy: CancellationPolicy): number | undefined {
  return policy.findLast(({ refund }) => refund === FULL_REFUND)?.hoursBefore;
}

function CardText({
  name,
  detail,
  durations = [],
  policy = [],
  rating,
  price,
}: Card): ReactElement {
  const { t, locale } = useSite();
  const range = new Set([Math.min(...durations), Math.max(...durations)]);
  return (
    <div>
      <h3>{name}</h3>
      {detail && <span className="where">{detail}</span>}
      {durations.length > 0 && (
        <span className="trait">
          <Icon name="clock" />
          {[...range].map((minutes) => formatDuration(minutes, locale)).join(' – ')}
        </span>
      )}
      {freeUntil(policy) !== undefined && (
        <span className="trait good">
          <Icon name="tick" />
          {t('freeCancellation')}
        </span>
      )}
      <Rating rating={rating} />
      {price && <FromPrice price={price} />}
    </div>
  );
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
  const { t, to } = useSite();
  if (cards.length === 0) return <p className="empty">{t('nothing')}</p>;
  return (
    <ul className={small ? 'tiles' : 'cards'}>
      {cards.map((card) => (
        <li key={card.path} data-id={card.id}>
          <a href={to(card.path, query)}>
            {card.image ? (
              <img src={card.image} alt="" loading="lazy" />
            ) : (
              <span className="blank" />
            )}
            <CardText {...card} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Shelves({ shelves }: { shelves: Shelf[] }): ReactElement[] {
  const { to } = useSite();
  return shelves.map(({ name, cards, small, search }, index) => (
    <Section key={index} title={name} more={search && to('/search', search)}>
      {(cards.length > 0 || search) && <Cards cards={cards} small={small} />}
    </Section>
  ));
}
