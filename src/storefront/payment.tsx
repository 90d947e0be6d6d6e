import type { ReactElement } from 'react';
import { formatRate } from '../shared/features/exchange-rates/schemas';
import type { PaymentOption } from '../shared/features/terminals/schemas';
import type { Currency } from '../shared/money';
import { Field, FormFault, Submit } from './fields';
import { HoldTimer, Narrow } from './parts';
import { TripPanel, type TripView } from './reservation';
import { useSite } from './site';

export interface PaymentView {
  /** While seats are held. */
  secondsLeft?: number;
  /** What became of the latest attempt, where the guest must know. */
  last?: 'declined' | 'payment_unknown';
  options: PaymentOption[];
  digits?: string;
  /** The number that is chosen at first. */
  instalments?: number;
  dependsOnCard: boolean;
  isTest: boolean;
}

export function optionKey({ instalments, currency, total }: PaymentOption): string {
  return `${instalments}_${currency}_${total}`;
}

function Options({
  options,
  instalments,
  currency,
}: PaymentView & { currency: Currency }): ReactElement {
  const chosen = Math.max(
    0,
    options.findIndex((option) => option.instalments === instalments),
  );
  const { t, money, locale } = useSite();
  return (
    <fieldset className="stack">
      <legend>{t('howToPay')}</legend>
      {options.map((option, index) => (
        <label className="tick" key={optionKey(option)}>
          <input
            type="radio"
            name="option"
            value={optionKey(option)}
            defaultChecked={index === chosen}
          />
          <span>
            <strong>{money(option.total, option.currency)}</strong>{' '}
            {option.instalments === 1
              ? t('single')
              : t('instalments', { count: option.instalments })}
            <small className="quiet">
              {option.surcharge > 0 &&
                ` ${t('surcharge', { amount: money(option.surcharge, option.currency) })}`}
              {option.rate !== null &&
                ` 1 ${currency} = ${formatRate(option.rate, locale)} ${option.currency}`}
            </small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function CardForms({ trip, payment }: { trip: TripView; payment: PaymentView }): ReactElement {
  const { t } = useSite();
  const { options, digits } = payment;
  return (
    <div className="flow">
      {payment.dependsOnCard && (
        <form className="panel stack" method="post">
          <input type="hidden" name="action" value="card" />
          <Field
            name="digits"
            label={t('cardDigits')}
            initial={digits}
            inputMode="numeric"
            maxLength={8}
            autoComplete="off"
          />
          {digits && options.length === 1 && <p role="status">{t('noInstalments')}</p>}
          <button className="plain">{t('showInstalments')}</button>
        </form>
      )}
      <form className="stack" method="post">
        <input type="hidden" name="action" value="pay" />
        {digits && <input type="hidden" name="digits" value={digits} />}
        <Options {...payment} currency={trip.currency} />
        <Submit>{t('payByCard')}</Submit>
        <p className="quiet">{t('bankPage')}</p>
      </form>
    </div>
  );
}

export function PaymentPage({
  trip,
  payment,
}: {
  trip: TripView;
  payment: PaymentView;
}): ReactElement {
  const { t, guest } = useSite();
  const { secondsLeft, last, options } = payment;
  return (
    <div className="wrap flow">
      <div className="stack">
        <h1>{t('payment')}</h1>
        {secondsLeft === undefined ? (
          <p>
            {guest.reference}: <strong>{trip.reference}</strong>
          </p>
        ) : (
          <HoldTimer secondsLeft={secondsLeft} />
        )}
        {payment.isTest && <p className="notice">{t('testMode')}</p>}
        <FormFault />
        {last && (
          <p className="notice" role="alert" tabIndex={-1}>
            {t(last)}
          </p>
        )}
      </div>
      <div className="columns">
        <TripPanel trip={trip} />
        {last === 'payment_unknown' ? (
          <form method="post">
            <input type="hidden" name="action" value="check" />
            <button>{t('askAgain')}</button>
          </form>
        ) : options.length > 0 ? (
          <CardForms trip={trip} payment={payment} />
        ) : (
          <p className="notice">{t('no_terminal')}</p>
        )}
      </div>
    </div>
  );
}

/** The script follows it at once. Without script, the guest presses the button. */
export function HandoverPage({
  url,
  fields,
}: {
  url: string;
  fields?: Record<string, string>;
}): ReactElement {
  const { t } = useSite();
  return (
    <Narrow title={t('payment')}>
      <p>{t('bankPage')}</p>
      {fields ? (
        <form method="post" action={url}>
          {Object.entries(fields).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <button data-follow>{t('goOn')}</button>
        </form>
      ) : (
        <p className="row">
          <a className="button" href={url} data-follow>
            {t('goOn')}
          </a>
        </p>
      )}
    </Narrow>
  );
}
