import type { ReactElement } from 'react';
import type { Question } from '../shared/offer/products/booking-rules';
import type { GuestTypeCode } from '../shared/offer/products/enums';
import { GUEST_QUESTIONS } from '../shared/offer/availability/questions';
import { countries } from './countries';
import { Choice, Field, FormFault, LegalLinks, type Option, Submit, Tick } from './fields';
import { HoldTimer, Policy, Section } from './parts';
import { TripPanel, type TripView } from './reservation';
import { useSite } from './site';
import { PromoCodeField } from './promo-code';

export interface CheckoutView {
  secondsLeft: number;
  questions: Question[];
  /**
   * If true, nationality is asked even when the product does not require it, since it may lower the
   * price.
   */
  offersCitizenDiscount: boolean;
  guests: GuestTypeCode[];
  points: Option[];
  fetchesFromHotel: boolean;
  termsVersion: number;
  isOnRequest: boolean;
  isPrepaid: boolean;
  needsLink: boolean;
  /** The hold is a waiting list's offer, so giving it up costs the guest their turn. */
  isOffer: boolean;
  /** An offer's checkout mails no link, so it books only for the address that was confirmed. */
  fixedEmail: string | null;
}

function GuestFields({ questions, offersCitizenDiscount, guests }: CheckoutView): ReactElement[] {
  const { t, guest, locale } = useSite();
  const asks = (question: Question): boolean => questions.includes(question);
  const nations = asks('NATIONALITY') || offersCitizenDiscount ? countries(locale) : undefined;
  if (!nations && !questions.some((question) => question in GUEST_QUESTIONS)) return [];
  return guests.map((type, index) => {
    const name = (field: string): string => `guests.${index}.${field}`;
    return (
      <fieldset key={index}>
        <legend>
          {index + 1}. {guest.types[type]}
        </legend>
        <div className="fields">
          <Field
            name={name('name')}
            label={t('name')}
            required={asks('PASSPORT')}
            autoComplete="off"
          />
          {asks('BIRTH_DATE') && (
            <Field name={name('birthDate')} label={t('birthDate')} type="date" required />
          )}
          {nations && (
            <Choice
              name={name('nationality')}
              label={t('nationality')}
              required={asks('NATIONALITY')}
              options={[['', '—'], ...nations]}
            />
          )}
          {asks('PASSPORT') && (
            <Field name={name('passport')} label={t('passport')} required autoComplete="off" />
          )}
          {asks('HEIGHT') && (
            <Field name={name('height')} label={t('height')} type="number" required />
          )}
          {asks('WEIGHT') && (
            <Field name={name('weight')} label={t('weight')} type="number" required />
          )}
        </div>
      </fieldset>
    );
  });
}

export function Checkout({
  trip,
  checkout,
}: {
  trip: TripView;
  checkout: CheckoutView;
}): ReactElement {
  const { t, guest, money } = useSite();
  const { secondsLeft, questions, points, fetchesFromHotel } = checkout;
  return (
    <div className="wrap flow">
      <div className="stack">
        <h1>{t('checkout')}</h1>
        <HoldTimer secondsLeft={secondsLeft} />
        <FormFault />
      </div>
      <div className="columns">
        <TripPanel trip={trip}>
          <form method="post">
            <input type="hidden" name="action" value="release" />
            <button className="plain">{t(checkout.isOffer ? 'waitingDecline' : 'release')}</button>
          </form>
        </TripPanel>
        <form className="flow" method="post">
          <input type="hidden" name="action" value="book" />
          <input type="hidden" name="charged" value={trip.amounts.charged} />
          <input type="hidden" name="hours" value={trip.hours} />
          <input type="hidden" name="termsVersion" value={checkout.termsVersion} />
          {/* Enter presses a form's first button, which must not be the promo code's. */}
          <button hidden />
          <Section title={t('yourDetails')}>
            <Field name="contact.name" label={t('name')} required autoComplete="name" />
            <div className="fields wide">
              <Field
                name="contact.email"
                label={t('email')}
                type="email"
                required
                readOnly={checkout.fixedEmail !== null}
                autoComplete="email"
              />
              <Field name="contact.phone.number" label={t('phone')} type="tel" autoComplete="tel" />
            </div>
            {points.length > 0 && (
              <Choice
                name="pickUpPlaceId"
                label={t('where')}
                required={!fetchesFromHotel}
                options={
                  fetchesFromHotel
                    ? [['', t('fromHotel')], ...points]
                    : points.length > 1
                      ? [['', '—'], ...points]
                      : points
                }
              />
            )}
            {(fetchesFromHotel || questions.includes('HOTEL')) && (
              <Field
                name="hotel"
                label={guest.hotel}
                required={questions.includes('HOTEL') || points.length === 0}
              />
            )}
            {questions.includes('FLIGHT') && <Field name="flight" label={guest.flight} required />}
            <GuestFields {...checkout} />
            <Field name="note" label={t('note')} type="textarea" />
          </Section>
          <PromoCodeField trip={trip} />
          <Section title={guest.cancellation}>
            <Policy policy={trip.policy} countsFrom={trip.promisedStart} />
            <LegalLinks />
            <Tick name="terms" label={t('accept')} required />
            <Submit>
              {t(checkout.isPrepaid ? 'toPayment' : 'bookFor', {
                price: money(trip.amounts.charged, trip.currency),
              })}
            </Submit>
            {checkout.needsLink && <p className="quiet">{t('linkFollows')}</p>}
            {checkout.isOnRequest && <p className="quiet">{t('onRequest')}</p>}
          </Section>
        </form>
      </div>
    </div>
  );
}
