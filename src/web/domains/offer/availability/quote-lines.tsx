import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { countryName } from '../../suppliers/organizations/describe';
import { useConditionsText } from '../pricing/conditions-text';
import { guestTypeTexts } from '../products/guest-type-texts';
import { adjustmentTexts } from './adjustment-texts';
import classes from './availability.module.css';
import { saleTexts } from './texts';

type Line = Schemas['Quote']['lines'][number];

/** Each line names the contract or the rule that made it. */
export function QuoteLines({
  quote,
  overrideReason,
  partner,
  promoCode,
}: {
  /** The partner whose share brings the total down to its net price. */
  partner?: string;
  quote: Schemas['Quote'];
  overrideReason?: string | null;
  promoCode?: string;
}): ReactElement {
  const t = useTexts(saleTexts);
  const { kinds, whyKept } = useTexts(adjustmentTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, quote.currency);

  const language = useLanguage();
  const conditionsText = useConditionsText();
  const { citizenDiscount: discount } = quote;

  function nameOf({ package: sold, guestType, rate }: Line): string {
    const who = guestType ? types[guestType] : rate?.label;
    return [sold.type === 'PRIMARY' && who ? null : sold.name, who].filter(Boolean).join(' · ');
  }

  function titleOf(line: Line): string {
    if (line.rule === 'PROMO_CODE') return kinds.SUPPLIER_CODE;
    if (line.rule === 'PRICE_OVERRIDE') return kinds.OVERRIDE;
    if (line.rule === 'NET_PRICE' || line.rule === 'KEPT_PRICE') return kinds[line.rule];
    return `${line.quantity} × ${nameOf(line)}`;
  }

  function sourceOf({ rule, contract, rate, unitAmount }: Line): string {
    if (rule === 'CITIZEN_DISCOUNT' && discount)
      return t.discount(format.percent(discount.rate), countryName(discount.country, language));
    if (rule === 'PRICE_OVERRIDE') return overrideReason ?? '';
    if (rule === 'PROMO_CODE') return promoCode ?? '';
    if (rule === 'NET_PRICE') return partner ?? '';
    if (rule === 'KEPT_PRICE') return whyKept;
    if (!contract || !rate) return t.free;
    return [money(unitAmount ?? 0), contract.name, conditionsText({ ...rate, label: null })]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <table className={classes.quote} aria-label={t.quote}>
      <tbody>
        {quote.lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">
              {titleOf(line)}
              <Text size="xs" c="dimmed">
                {sourceOf(line)}
              </Text>
            </th>
            <td>{money(line.amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.total}</th>
          <td>{money(quote.total)}</td>
        </tr>
        <tr>
          <th scope="row">
            {quote.taxRate === null ? t.tax : t.includedTax(format.percent(quote.taxRate))}
          </th>
          <td>{money(quote.tax)}</td>
        </tr>
        {discount && (
          <tr>
            <th colSpan={2}>{t.idChecks(discount.idChecks)}</th>
          </tr>
        )}
      </tfoot>
    </table>
  );
}
