import type { ReactElement } from 'react';
import { isStanding } from '../shared/booking/reservations/bill';
import type { ReservationStatus } from '../shared/booking/reservations/states';
import type { MoveObstacle } from '../shared/operations/self-service/rules';
import { FormFault } from './fields';
import {
  DetailsTask,
  type DetailsView,
  MoveTask,
  PickUpTask,
  type PickUpView,
  Task,
} from './guest-tasks';
import { Facts, Policy, Section } from './parts';
import { TripPanel, type TripView } from './reservation';
import { type Link, useSite } from './site';

/** Each part is set only while the guest has it to do. */
export interface GuestTasks {
  details?: DetailsView;
  pickUp?: PickUpView;
  move?: { bar: MoveObstacle | null; address: string };
  /** What cancelling now would cost. */
  cancelling?: { charged: number; balance: number };
}

interface GuestPageProps {
  title: string;
  trip: TripView;
  status: ReservationStatus;
  /** With no mail server, this page's address is all that the guest has. */
  isMailed: boolean;
  voucherPath: string;
  /** Set if something is left to pay, and a card can pay it. */
  payPath?: string;
  /** Set once the guest has been asked for a review. */
  review: Link | null;
  /** What the guest has just done. */
  done?: 'changesSaved' | 'bookingMoved';
  tasks: GuestTasks;
}

function CancelTask({
  trip,
  charged,
  balance,
}: {
  trip: TripView;
  charged: number;
  balance: number;
}): ReactElement {
  const { t, money } = useSite();
  return (
    <Task title={t('cancel')} action="cancel">
      <form className="stack" method="post">
        <input type="hidden" name="action" value="cancel" />
        <input type="hidden" name="charged" value={charged} />
        <input type="hidden" name="balance" value={balance} />
        <Facts
          facts={[
            [t('charge'), money(charged, trip.currency)],
            balance < 0 && [t('refund'), money(-balance, trip.currency)],
          ]}
        />
        {balance < 0 && <p className="quiet">{t('refundWay')}</p>}
        <button>{t('cancelNow')}</button>
      </form>
    </Task>
  );
}

export function GuestPage({
  title,
  trip,
  status,
  isMailed,
  voucherPath,
  payPath,
  review,
  done,
  tasks,
}: GuestPageProps): ReactElement {
  const { t, to, guest, money, mode } = useSite();
  const stands = isStanding({ status });
  const { balance } = trip.amounts;
  const { details, pickUp, move, cancelling } = tasks;
  return (
    <div className={move ? 'wrap flow' : 'wrap narrow flow'}>
      <div className="stack">
        <h1>{title}</h1>
        <FormFault />
        {done && (
          <p className="notice" role="status">
            {t(done)}
          </p>
        )}
        <p>
          {guest.reference}: <strong>{trip.reference}</strong>
        </p>
        {status === 'PENDING_CONFIRMATION' && <p className="notice">{t('onRequest')}</p>}
        {trip.detailsLink && (
          <p className="notice">
            <a href={trip.detailsLink}>{t('passengersInvite')}</a>
          </p>
        )}
        {review && (
          <p className="notice">
            <a href={to(review.path)}>{review.name}</a>
          </p>
        )}
        {stands && balance > 0 && (
          <p>{t('dueOnTheDay', { price: money(balance, trip.currency) })}</p>
        )}
        {status === 'CONFIRMED' && (
          <p className="row">
            <a className="button" href={to(voucherPath)} download={`${trip.reference}.pdf`}>
              {t('download')}
            </a>
            {payPath && (
              <a className="button second" href={to(payPath)}>
                {t('payBalance', { price: money(balance, trip.currency) })}
              </a>
            )}
          </p>
        )}
        {!stands && mode === 'LIVE' && (
          <p className="row">
            <a className="button" href={to(trip.productPath)}>
              {t('again')}
            </a>
          </p>
        )}
      </div>
      {move ? (
        <div className="columns">
          <TripPanel trip={trip} />
          <div className="flow">
            <Section title={t('manageBooking')}>
              <div className="tasks">
                {details && <DetailsTask details={details} currency={trip.currency} />}
                {pickUp && <PickUpTask pickUp={pickUp} state={trip.whereToBe} />}
                <MoveTask {...move} />
                {cancelling && <CancelTask trip={trip} {...cancelling} />}
              </div>
            </Section>
            <Section title={guest.cancellation}>
              {cancelling && <Policy policy={trip.policy} countsFrom={trip.promisedStart} />}
            </Section>
          </div>
        </div>
      ) : (
        <TripPanel trip={trip} />
      )}
      {stands && <p className="quiet">{t(isMailed ? 'keepLink' : 'keepAddress')}</p>}
    </div>
  );
}
