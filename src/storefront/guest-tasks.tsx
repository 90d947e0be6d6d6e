import { type ReactElement, type ReactNode, useContext } from 'react';
import type { GUEST_QUESTIONS } from '../shared/offer/availability/questions';
import type { GuestTypeCode } from '../shared/offer/products/enums';
import type { MoveObstacle } from '../shared/operations/self-service/rules';
import type { Currency } from '../shared/money';
import { countries } from './countries';
import { Choice, Field, type Option, Submit } from './fields';
import { FormContext, useSite } from './site';

/** What a guest can change on their own page. Each task folds open, with no script. */

type Detail = (typeof GUEST_QUESTIONS)[keyof typeof GUEST_QUESTIONS];

export interface DetailsView {
  version: number;
  guests: {
    id: string;
    type: GuestTypeCode;
    name: string | null;
    asked: Detail[];
    hasPassport: boolean;
  }[];
  isNeeded: boolean;
  /** What the answers that were just sent would make the total. */
  newCharge?: number;
}

export interface PickUpView {
  version: number;
  isOpen: boolean;
  isNeeded: boolean;
  points: Option[];
  fetchesFromHotel: boolean;
  asksHotel: boolean;
  asksFlight: boolean;
  given: Record<'pickUpPlaceId' | 'hotel' | 'room' | 'flight', string | null>;
}

interface TaskProps {
  title: string;
  /** The task is open again when the form with this action was refused. */
  action?: string;
  state?: string;
  isNeeded?: boolean;
  children: ReactNode;
}

export function Task({ title, action, state, isNeeded, children }: TaskProps): ReactElement {
  const { t } = useSite();
  const sent = useContext(FormContext).values.action;
  return (
    <details className="task" open={sent ? sent === action : isNeeded}>
      <summary>
        <span className="task-name">
          {title}
          {state && <span className="quiet">{state}</span>}
        </span>
        {isNeeded && <span className="task-needed">{t('stillNeeded')}</span>}
      </summary>
      {children}
    </details>
  );
}

export function DetailsTask({
  details,
  currency,
}: {
  details: DetailsView;
  currency: Currency;
}): ReactElement {
  const { t, guest, locale, money } = useSite();
  const { version, guests, isNeeded, newCharge } = details;
  const asked = guests.flatMap((each) => each.asked);
  const nations = asked.includes('nationality') ? countries(locale) : [];
  return (
    <Task
      title={t('guestDetails')}
      action="details"
      state={guests.flatMap(({ name }) => name ?? []).join(', ')}
      isNeeded={isNeeded}
    >
      <form className="stack" method="post" autoComplete="off">
        <input type="hidden" name="action" value="details" />
        <input type="hidden" name="version" value={version} />
        {newCharge !== undefined && (
          <>
            <input type="hidden" name="charged" value={newCharge} />
            <p className="notice" role="alert" tabIndex={-1}>
              {t('detailsCost', { price: money(newCharge, currency) })}
            </p>
          </>
        )}
        {guests.map(({ id, type, name, hasPassport, ...each }, index) => (
          <fieldset key={id} className="stack">
            <legend>
              {index + 1}. {guest.types[type]}
            </legend>
            <div className="fields wide">
              <Field name={`${id}.name`} label={t('name')} initial={name} maxLength={100} />
              {each.asked.map((detail) =>
                detail === 'nationality' ? (
                  <Choice
                    key={detail}
                    name={`${id}.${detail}`}
                    label={t(detail)}
                    options={[['', '—'], ...nations]}
                  />
                ) : (
                  <Field
                    key={detail}
                    name={`${id}.${detail}`}
                    label={t(detail)}
                    type={
                      { birthDate: 'date', passport: 'text', height: 'number', weight: 'number' }[
                        detail
                      ]
                    }
                  />
                ),
              )}
            </div>
            {hasPassport && <p className="quiet">{t('passportKept')}</p>}
          </fieldset>
        ))}
        {asked.some((detail) => detail !== 'passport') && (
          <p className="quiet">{t('answersOnce')}</p>
        )}
        <Submit>{t('saveDetails')}</Submit>
      </form>
    </Task>
  );
}

export function PickUpTask({ pickUp, state }: { pickUp: PickUpView; state: string }): ReactElement {
  const { t, guest } = useSite();
  const { points, fetchesFromHotel, given } = pickUp;
  return (
    <Task title={t('where')} action="pickUp" state={state} isNeeded={pickUp.isNeeded}>
      {pickUp.isOpen ? (
        <form className="stack" method="post">
          <input type="hidden" name="action" value="pickUp" />
          <input type="hidden" name="version" value={pickUp.version} />
          {points.length > 0 && (
            <Choice
              name="pickUpPlaceId"
              label={t('where')}
              initial={given.pickUpPlaceId}
              required={!fetchesFromHotel}
              options={[['', fetchesFromHotel ? t('fromHotel') : '—'], ...points]}
            />
          )}
          {pickUp.asksHotel && (
            <div className="fields wide">
              <Field name="hotel" label={guest.hotel} initial={given.hotel} />
              <Field name="room" label={t('roomNumber')} initial={given.room} maxLength={20} />
            </div>
          )}
          {pickUp.asksFlight && (
            <Field name="flight" label={guest.flight} initial={given.flight} maxLength={20} />
          )}
          <Submit>{t('savePickUp')}</Submit>
        </form>
      ) : (
        <div className="stack">
          <p>{t('pickUpPlanned')}</p>
        </div>
      )}
    </Task>
  );
}

export function MoveTask({
  bar,
  address,
}: {
  bar: MoveObstacle | null;
  address: string;
}): ReactElement {
  const { t } = useSite();
  return (
    <Task title={t('changeDate')}>
      <div className="stack">
        <p>{t(bar ?? 'moveRule')}</p>
        {!bar && (
          <p className="row">
            <a className="button" href={address}>
              {t('seeDepartures')}
            </a>
          </p>
        )}
      </div>
    </Task>
  );
}
