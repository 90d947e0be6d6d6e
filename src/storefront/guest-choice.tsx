import type { ReactElement } from 'react';
import { formatDate } from '../shared/format';
import { FormFault, Submit } from './fields';
import { type DepartureView, weekdayAndDate } from './guest-move';
import { Task } from './guest-tasks';
import { Facts, Section } from './parts';
import { Operator, type TripView } from './reservation';
import { useSite } from './site';

export interface ChoiceView {
  reason: string;
  /** Null once it has passed. */
  deadline: string | null;
  departures: (DepartureView & { whereToBe: string })[];
  refund: number;
}

/** The guest's page while their departure is cancelled and they have yet to choose. */
export function ChoicePage({ trip, choice }: { trip: TripView; choice: ChoiceView }): ReactElement {
  const { t, guest, locale, money } = useSite();
  const { reason, deadline, departures, refund } = choice;
  return (
    <div className="wrap narrow flow">
      <div className="stack">
        <h1>{t('departureCancelled')}</h1>
        <FormFault />
        <section className="panel stack">
          <h2>{trip.title}</h2>
          <Facts
            facts={[
              [guest.date, <s key="date">{`${formatDate(trip.date, locale)}, ${trip.hours}`}</s>],
              [guest.guests, trip.party],
              [guest.reference, trip.reference],
              [guest.supplier, <Operator key="operator" trip={trip} />],
            ]}
          />
          <p className="written">
            <strong>{t('cancelledFor')}:</strong> {reason}
          </p>
        </section>
        <p className="notice">{deadline ? t('chooseBy', { deadline }) : t('choiceOver')}</p>
      </div>
      {deadline && (
        <>
          <Section title={t('chooseDeparture')}>
            {departures.length === 0 ? (
              <p>{t('nothingOffered')}</p>
            ) : (
              <form className="stack" method="post">
                <input type="hidden" name="action" value="choose" />
                <div className="stack" role="radiogroup" aria-label={t('newDeparture')}>
                  {departures.map(({ key, date, hours, whereToBe }) => (
                    <label key={key} className="tick offered">
                      <input type="radio" name="to" value={key} required />
                      <span>
                        <strong>
                          {weekdayAndDate(date, locale, 'long')}, {hours}
                        </strong>
                        {whereToBe && <span className="quiet">{whereToBe}</span>}
                      </span>
                    </label>
                  ))}
                </div>
                <p className="quiet">{t('choiceRule')}</p>
                <Submit>{t('moveNow')}</Submit>
              </form>
            )}
          </Section>
          <div className="tasks">
            <Task
              title={
                refund > 0 ? t('orRefund', { price: money(refund, trip.currency) }) : t('orCancel')
              }
            >
              <form className="stack" method="post">
                <input type="hidden" name="action" value="refund" />
                {refund > 0 && <p>{t('refundWay')}</p>}
                <button>{t('cancelNow')}</button>
              </form>
            </Task>
          </div>
        </>
      )}
    </div>
  );
}
