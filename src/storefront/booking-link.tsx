import type { ReactElement } from 'react';
import { Field, FormFault, Submit } from './fields';
import { HoldTimer, Policy, Section } from './parts';
import { TripPanel, type TripView } from './reservation';
import { useSite } from './site';

interface HoldProps {
  trip: TripView;
  secondsLeft: number;
}

/**
 * The page that a guest sees after the checkout, until they open the mailed link. Only the demo
 * passes `link`.
 */
export function AwaitingLink({
  trip,
  secondsLeft,
  email,
  link,
  wasResent,
}: HoldProps & { email: string; link?: string; wasResent: boolean }): ReactElement {
  const { t } = useSite();
  return (
    <div className="wrap narrow flow">
      <div className="stack">
        <h1>{t('checkMail')}</h1>
        <FormFault />
        {wasResent && (
          <p role="status">
            <strong>{t('sentAgain')}</strong>
          </p>
        )}
        <p>{t('linkSent', { email })}</p>
        <HoldTimer secondsLeft={secondsLeft} />
        {link && (
          <>
            <p className="quiet">{t('demoLink')}</p>
            <p className="row">
              <a className="button" href={link}>
                {t('openLink')}
              </a>
            </p>
          </>
        )}
      </div>
      <Section title={t('noMail')}>
        <form className="stack" method="post">
          <input type="hidden" name="action" value="resend" />
          <p>{t('noMailHint')}</p>
          <Field
            name="email"
            label={t('email')}
            type="email"
            initial={email}
            required
            autoComplete="email"
          />
          <p className="row">
            <button className="plain">{t('sendAgain')}</button>
          </p>
        </form>
      </Section>
      <TripPanel trip={trip}>
        <form method="post">
          <input type="hidden" name="action" value="release" />
          <button className="plain">{t('release')}</button>
        </form>
      </TripPanel>
    </div>
  );
}

export function ConfirmBooking({ trip, secondsLeft }: HoldProps): ReactElement {
  const { t, guest, money } = useSite();
  const { charged } = trip.amounts;
  return (
    <div className="wrap narrow flow">
      <form className="stack" method="post">
        <h1>{t('confirmBooking')}</h1>
        <FormFault />
        <HoldTimer secondsLeft={secondsLeft} />
        <input type="hidden" name="action" value="confirm" />
        <input type="hidden" name="charged" value={charged} />
        <Submit>
          {charged > 0 ? t('bookFor', { price: money(charged, trip.currency) }) : t('book')}
        </Submit>
      </form>
      <TripPanel trip={trip} />
      <Section title={guest.cancellation}>
        <Policy policy={trip.policy} countsFrom={trip.promisedStart} />
      </Section>
    </div>
  );
}
