import type { ReactElement } from 'react';
import { formatRate } from '../shared/accounting/exchange-rates/schemas';
import type { PaymentOption } from '../shared/payments/terminals/schemas';
import type { Currency } from '../shared/money';
import { Field, FormFault, Submit } from './fields';
import { HoldTimer, Narrow } from './parts';
import { TripPanel, type TripView } from './reservation';
import { useSite } from './site';

export interface PaymentView {
  /** Set only while the seats are held. */
  secondsLeft?: number;
  /** The outcome of the latest attempt, if the guest needs to know it. */
  last?: 'declined' | 'payment_unknown';
  options: PaymentOption[];
  digits?: string;
  /** Cards from other countries can pay, and Turkish ones cannot. */
  lacksLira: boolean;
  /** What the guest chose in the previous attempt. */
  earlier?: Pick<PaymentOption, 'instalments' | 'currency'>;
  dependsOnCard: boolean;
  isTest: boolean;
  /** Leads back to the checkout, while the guest may still change their details. */
  checkoutUrl?: string;
}

export function optionKey({ instalments, currency, total }: PaymentOption): string {
  return `${instalments}_${currency}_${total}`;
}

function Options({
  options,
  earlier,
  currency,
}: PaymentView & { currency: Currency }): ReactElement {
  const { t, money, locale } = useSite();
  const wanted = earlier ?? { instalments: 1, currency: locale === 'TR' ? 'TRY' : currency };
  const chosen = Math.max(
    0,
    options.findIndex(
      (option) => option.instalments === wanted.instalments && option.currency === wanted.currency,
    ),
  );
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
      {new Set(options.map((option) => option.currency)).size > 1 && (
        <p className="quiet">{t('chooseLira')}</p>
      )}
    </fieldset>
  );
}

function CardForms({ trip, payment }: { trip: TripView; payment: PaymentView }): ReactElement {
  const { t } = useSite();
  const { options, digits } = payment;
  const isSingle = options.length > 0 && options.every(({ instalments }) => instalments === 1);
  return (
    <div className="flow">
      {payment.lacksLira && <p className="notice">{t('noLira')}</p>}
      {(payment.dependsOnCard || options.length === 0) && (
        <form className="panel stack" method="post">
          <input type="hidden" name="action" value="card" />
          <Field
            name="digits"
            label={t('cardDigits')}
            initial={digits}
            inputMode="numeric"
            // A length limit would cut grouped digits short. The pattern keeps a whole card number from being sent.
            pattern="[\s\-]*(\d[\s\-]*){6,8}"
            title={t('cardDigits')}
            autoComplete="off"
          />
          {digits && isSingle && <p role="status">{t('noInstalments')}</p>}
          <button className="plain">{t('showInstalments')}</button>
        </form>
      )}
      {options.length > 0 && (
        <form className="stack" method="post">
          <input type="hidden" name="action" value="pay" />
          {digits && <input type="hidden" name="digits" value={digits} />}
          <Options {...payment} currency={trip.currency} />
          <Submit>{t('payByCard')}</Submit>
          <p className="quiet">{t('bankPage')}</p>
        </form>
      )}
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
        <TripPanel trip={trip}>
          {payment.checkoutUrl && (
            <p className="row">
              <a href={payment.checkoutUrl}>{t('changeDetails')}</a>
            </p>
          )}
        </TripPanel>
        {last === 'payment_unknown' ? (
          <form method="post">
            <input type="hidden" name="action" value="check" />
            <button>{t('askAgain')}</button>
          </form>
        ) : options.length > 0 || payment.lacksLira ? (
          <CardForms trip={trip} payment={payment} />
        ) : (
          <p className="notice">{t('no_terminal')}</p>
        )}
      </div>
    </div>
  );
}

/**
 * The site's script goes on to the bank at once. Without JavaScript, the guest presses the button.
 */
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
