import type { ReactElement, ReactNode } from 'react';
import type { LocaleTexts } from '../shared/content/fields';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import type { productContent } from '../shared/offer/products/content';
import { languageName } from '../shared/offer/products/guides';
import type { ADMISSIONS } from '../shared/offer/products/route';
import type { CitizenDiscount } from '../shared/offer/products/schemas';
import { formatDuration, formatPercent, INTL_LOCALES } from '../shared/format';
import { BookingPanel, type Booking } from './booking-panel';
import { Facts, Policy, RichText, Section, Pictures, Videos, type Gallery } from './parts';
import { useSite, type Link } from './site';

export interface ProductView extends Gallery {
  title: string;
  texts: LocaleTexts<typeof productContent>;
  operator: string;
  destination: Link | null;
  durationMinutes: number | null;
  languages: string[];
  citizenDiscount: CitizenDiscount | null;
  stops: {
    name: string;
    durationMinutes: number | null;
    admission: (typeof ADMISSIONS)[number];
    passBy: boolean;
    optional: boolean;
  }[];
  meetingPoints: string[];
  policy: CancellationPolicy;
}

function Written({ title, value }: { title: string; value?: string | string[] }): ReactNode {
  return (
    <Section title={title}>
      {Array.isArray(value)
        ? value.length > 0 && (
            <ul>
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
    <ol>
      {stops.map(({ name, durationMinutes, admission, passBy, optional }, index) => (
        <li key={index}>
          {name}{' '}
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

export function ProductPage({
  product,
  booking,
}: {
  product: ProductView;
  booking: Booking;
}): ReactElement {
  const { t, to, guest, locale } = useSite();
  const { title, texts, destination, pictures, stops, durationMinutes, citizenDiscount } = product;
  return (
    <div className="wrap flow">
      <div className="stack">
        {destination && (
          <p className="row">
            <a href={to(destination.path)}>{destination.name}</a>
          </p>
        )}
        <h1>{title}</h1>
        <Pictures pictures={pictures} />
        {texts.summary && <p className="narrow written">{texts.summary}</p>}
      </div>
      <div className="columns">
        <BookingPanel {...booking} />
        <div className="flow">
          <div className="stack">
            <Facts
              facts={[
                [guest.supplier, product.operator],
                durationMinutes !== null && [
                  t('duration'),
                  formatDuration(durationMinutes, locale),
                ],
                [
                  t('guideLanguages'),
                  product.languages
                    .map((code) => languageName(code, INTL_LOCALES[locale]))
                    .join(', '),
                ],
              ]}
            />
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
          <Written title={t('highlights')} value={texts.highlights} />
          <Section title={t('about')}>
            {texts.fullDescription && <RichText html={texts.fullDescription} />}
          </Section>
          <Section title={t('itinerary')}>
            {stops.length > 0 && <Itinerary stops={stops} />}
          </Section>
          <Written title={t('inclusions')} value={texts.inclusions} />
          <Written title={t('exclusions')} value={texts.exclusions} />
          <Written title={guest.MEETING} value={product.meetingPoints} />
          <Written title={guest.whatToBring} value={texts.whatToBring} />
          <Written title={t('notAllowed')} value={texts.notAllowed} />
          <Written title={guest.knowBeforeYouGo} value={texts.knowBeforeYouGo} />
          <Written title={t('additionalInformation')} value={texts.additionalInformation} />
          <Section title={guest.cancellation}>
            <Policy policy={product.policy} />
          </Section>
        </div>
      </div>
    </div>
  );
}
