import { type ReactElement, type ReactNode, useContext } from 'react';
import { Field } from './fields';
import type { TripView } from './reservation';
import { FormContext, useSite } from './site';

function CodeButton({
  does,
  children,
}: {
  does: 'apply' | 'remove';
  children: string;
}): ReactElement {
  return (
    <button className="plain" name="promo" value={does} formNoValidate>
      {children}
    </button>
  );
}

/** Part of the checkout's form. Its buttons send that form unchecked, and get it back as it was typed. */
export function PromoCodeField({ trip }: { trip: TripView }): ReactNode {
  const { t, money } = useSite();
  const { values } = useContext(FormContext);
  const { promoCode, currency, amounts } = trip;
  if (promoCode)
    return (
      <p className="row apart promo-code">
        <span role="status">
          {t('promoCode')} <strong>{promoCode.code}</strong>: {money(-promoCode.discount, currency)}
        </span>
        <CodeButton does="remove">{t('promoRemove')}</CodeButton>
      </p>
    );
  if (amounts.charged === 0) return null;
  return (
    <details className="promo-code" open={Boolean(values.promoCode)}>
      <summary>{t('promoAsk')}</summary>
      <div>
        <Field
          name="promoCode"
          label={t('promoCode')}
          maxLength={100}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
        <CodeButton does="apply">{t('promoApply')}</CodeButton>
      </div>
    </details>
  );
}
