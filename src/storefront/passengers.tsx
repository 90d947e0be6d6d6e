import type { ReactElement } from 'react';
import { formatDate } from '../shared/format';
import { DAYS_KEPT, LONGEST_NAME } from '../shared/operations/uetds/passengers';
import { SEXES } from '../shared/resource-kinds';
import { countries } from './countries';
import { Choice, Field, FormFault, Submit } from './fields';
import { Narrow } from './parts';
import { useSite } from './site';

export interface PassengerView {
  id: string;
  firstName: string | null;
  lastName: string | null;
  sex: string | null;
  nationality: string | null;
  /** The end of the stored number. The page never gets the rest. */
  numberEnd: string | null;
  isComplete: boolean;
}

interface PassengersProps {
  trip: Record<'title' | 'date' | 'reference' | 'operator', string>;
  passengers: PassengerView[];
  wasSaved: boolean;
}

export function PassengersPage({ trip, passengers, wasSaved }: PassengersProps): ReactElement {
  const { t, guest, locale } = useSite();
  const nations = countries(locale);
  const isComplete = passengers.every((passenger) => passenger.isComplete);
  return (
    <Narrow title={t('passengers')}>
      <div className="stack">
        <p>
          <strong>{trip.title}</strong>, {formatDate(trip.date, locale)}. {guest.reference}:{' '}
          {trip.reference}
        </p>
        <p>{t('passengersWhy', { operator: trip.operator, days: DAYS_KEPT })}</p>
        <FormFault />
        {(wasSaved || isComplete) && (
          <p className="notice" role="status">
            {t(isComplete ? 'passengersComplete' : 'passengersSaved')}
          </p>
        )}
      </div>
      <form className="flow" method="post" autoComplete="off">
        {passengers.map(({ id, numberEnd, ...known }, index) => (
          <fieldset key={id} className="stack">
            <legend>{t('passenger', { number: index + 1 })}</legend>
            <div className="fields wide">
              {(['firstName', 'lastName'] as const).map((name) => (
                <Field
                  key={name}
                  name={`${id}.${name}`}
                  label={t(name)}
                  initial={known[name]}
                  maxLength={LONGEST_NAME}
                />
              ))}
              <Choice
                name={`${id}.sex`}
                label={t('sex')}
                initial={known.sex}
                options={[['', '—'], ...SEXES.map((sex): [string, string] => [sex, t(sex)])]}
              />
              <Choice
                name={`${id}.nationality`}
                label={t('nationality')}
                initial={known.nationality}
                options={[['', '—'], ...nations]}
              />
            </div>
            <Field
              name={`${id}.number`}
              label={t('passportNumber')}
              maxLength={40}
              autoCapitalize="characters"
              spellCheck={false}
            />
            {numberEnd && <p className="quiet">{t('numberKept', { end: numberEnd })}</p>}
          </fieldset>
        ))}
        <Submit>{t('savePassengers')}</Submit>
      </form>
    </Narrow>
  );
}
