import type { ReactElement } from 'react';
import { approximately, type Price } from './prices';
import { useSite } from './site';

export type LeadPrice = Price & { perGroup: boolean };

const SLOT = '\n';

/** A lowest price. In another currency than the visitor's, it stands beside its approximate worth. */
export function FromPrice({ price }: { price: LeadPrice }): ReactElement {
  const { t, money, exchange, locale } = useSite();
  const charged = money(price.amount, price.currency);
  const converted = approximately(price, exchange, locale);
  const [before, after] = t('from', { price: SLOT }).split(SLOT);
  return (
    <span className="price">
      <span>
        {before}
        <strong>{converted ?? charged}</strong>
        {after} <span className="unit">{t(price.perGroup ? 'perGroup' : 'perPerson')}</span>
      </span>
      {converted && <span>{t('chargedAs', { price: charged })}</span>}
    </span>
  );
}
