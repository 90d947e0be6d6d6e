import type { ReactElement, ReactNode } from 'react';
import type { LocaleTexts } from '../shared/content/fields';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import type { productContent } from '../shared/offer/products/content';
import { languageName } from '../shared/offer/products/guides';
import type { ADMISSIONS } from '../shared/offer/products/route';
import type { CitizenDiscount } from '../shared/offer/products/schemas';
import { formatDuration, formatPercent, INTL_LOCALES } from '../shared/format';
import { BookingPanel, type Booking } from './booking-panel';
import { freeUntil } from './cards';
import { FromPrice } from './from-price';
import { Mosaic, Videos, type Gallery } from './gallery';
import { GuestReviews, Rating, type ShownReviews } from './guest-reviews';
import { Icon, type IconName } from './icons';
import { MeetingPoints, type Spot, type Streets } from './meeting-map';
import { Policy, RichText, Section, Trail } from './parts';
import { useSite, type Link } from './site';

export interface ProductView extends Gallery {
  title: string;
  texts: LocaleTexts<typeof productContent>;
  operator: string;
  destination: (Link & Spot) | null;
  languages: string[];
  citizenDiscount: CitizenDiscount | null;
  stops: (Spot & {
    durationMinutes: number | null;
    admission: (typeof ADMISSIONS)[number];
    passBy: boolean;
    optional: boolean;
  })[];
  meetingPoints: Spot[];
  policy: CancellationPolicy;
  reviews: ShownReviews;
}

interface ProductProps {
  product: ProductView;
  booking: Booking;
  streets: Streets | null;
}

function Written({
  title,
  value,
  marks,
}: {
  title: string;
  value?: string | string[];
  marks?: 'ticks' | 'crosses';
}): ReactNode {
  return (
    <Section title={title}>
      {Array.isArray(value)
        ? value.length > 0 && (
            <ul className={marks}>
              {value.map((item, index) => (
                <li key={index}>{item}</li>
              ))}
            </ul>
          )
        : value && <p className="written">{value}</p>}
    </Section>
  );
}

function Itinerary({ stops }: Pick<ProductView, 'stops'>): ReactElement {
  const { t, locale } = useSite();
  return (
    <ol className="itinerary">
      {stops.map(({ name, durationMinutes, admission, passBy, optional }, index) => (
        <li key={index}>
          <strong>{name}</strong>{' '}
          <span className="quiet">
            {[
              durationMinutes && formatDuration(durationMinutes, locale),
              admission !== 'FREE' && t(admission),
              passBy && t('passBy'),
              optional && t('optional'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </li>
      ))}
    </ol>
  );
}

function KeyFacts({ product, booking }: Omit<ProductProps, 'streets'>): ReactElement {
  const { t, guest, locale } = useSite();
  const { policy, languages, meetingPoints } = product;
  const { durationMinutes, isPrepaid, isOnRequest } = booking;
  const hours = freeUntil(policy);
  const [best] = policy;
  const rule =
    hours === undefined
      ? best && guest.tier(best.hoursBefore, formatPercent(best.refund, locale))
      : hours > 0
        ? t('freeUntil', { count: hours })
        : t('freeUntilStart');
  const facts: [icon: IconName, title: string, text: string | undefined][] = [
    [
      'calendar',
      hours === undefined ? guest.cancellation : t('freeCancellation'),
      rule ?? guest.never,
    ],
    ['card', t('payment'), t(isPrepaid ? 'payNow' : 'payLater')],
    ['clock', t('duration'), durationMinutes ? formatDuration(durationMinutes, locale) : undefined],
    [
      'speech',
      t('guideLanguages'),
      languages.map((code) => languageName(code, INTL_LOCALES[locale])).join(', '),
    ],
    ['bolt', t('confirmation'), t(isOnRequest ? 'onRequest' : 'atOnce')],
    ['pin', guest.MEETING, meetingPoints.map(({ name }) => name).join(', ')],
  ];
  return (
    <ul className="key-facts">
      {facts.map(
        ([icon, title, text]) =>
          text && (
            <li key={icon}>
              <Icon name={icon} />
              <div>
                <strong>{title}</strong>
                <p className="quiet">{text}</p>
              </div>
            </li>
          ),
      )}
    </ul>
  );
}

function Details({ product, booking, streets }: ProductProps): ReactElement {
  const { t, guest } = useSite();
  const { texts, stops, meetingPoints, destination } = product;
  return (
    <div className="details">
      <Written title={t('highlights')} value={texts.highlights} />
      <Section title={t('about')}>
        {texts.fullDescription && <RichText html={texts.fullDescription} />}
      </Section>
      <Section title={t('itinerary')}>{stops.length > 0 && <Itinerary stops={stops} />}</Section>
      <Written title={t('inclusions')} value={texts.inclusions} marks="ticks" />
      <Written title={t('exclusions')} value={texts.exclusions} marks="crosses" />
      <Section title={guest.MEETING}>
        {meetingPoints.length > 0 && (
          <MeetingPoints
            points={meetingPoints}
            stops={stops}
            centre={destination}
            streets={streets}
          />
        )}
      </Section>
      <Written title={guest.whatToBring} value={texts.whatToBring} />
      <Written title={t('notAllowed')} value={texts.notAllowed} marks="crosses" />
      <Written title={guest.knowBeforeYouGo} value={texts.knowBeforeYouGo} />
      <Written title={t('additionalInformation')} value={texts.additionalInformation} />
      <Section title={guest.cancellation}>
        <Policy policy={product.policy} />
      </Section>
      <GuestReviews
        shown={product.reviews}
        operator={product.operator}
        path={booking.path}
        query={{ package: booking.packageId, date: booking.date, ...booking.guests }}
      />
    </div>
  );
}

export function ProductPage({ product, booking, streets }: ProductProps): ReactElement {
  const { t, guest, locale } = useSite();
  const { title, texts, destination, operator, citizenDiscount, reviews } = product;
  return (
    <>
      <div className="wrap product">
        <div className="heading">
          <Trail links={destination ? [destination] : []} />
          <h1>{title}</h1>
          <p className="row quiet">
            {reviews.rating && (
              <a href="#reviews">
                <Rating rating={reviews.rating} />
              </a>
            )}
            {operator && (
              <span>
                {guest.supplier}: {operator}
              </span>
            )}
          </p>
        </div>
        <Mosaic pictures={product.pictures} />
        <div className="overview">
          {texts.summary && <p className="lead written">{texts.summary}</p>}
          <KeyFacts product={product} booking={booking} />
          {citizenDiscount && (
            <p className="notice">
              {t('citizens', {
                share: formatPercent(citizenDiscount.rate, locale),
                country:
                  new Intl.DisplayNames(INTL_LOCALES[locale], { type: 'region' }).of(
                    citizenDiscount.country,
                  ) ?? citizenDiscount.country,
              })}
            </p>
          )}
          <Videos videos={product.videos} />
        </div>
        <BookingPanel {...booking} />
        <Details product={product} booking={booking} streets={streets} />
      </div>
      <div className="booking-bar">
        {booking.from ? <FromPrice price={booking.from} /> : <strong>{t('soldOutNow')}</strong>}
        <a className="button" href="#book">
          {t('seeDates')}
        </a>
      </div>
    </>
  );
}
