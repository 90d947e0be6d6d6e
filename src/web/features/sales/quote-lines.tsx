import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Schemas } from '../../api/client';
import { useTexts } from '../../kit/language';
import { useFormat } from '../../kit/use-format';
import { guestTypeTexts } from '../products/guest-type-texts';
import classes from './sales.module.css';
import { saleTexts } from './texts';

/** Each line names the contract or the rule that made it. */
export function QuoteLines({ quote }: { quote: Schemas['Quote'] }): ReactElement {
  const t = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, quote.currency);

  return (
    <table className={classes.quote} aria-label={t.quote}>
      <tbody>
        {quote.lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">
              {line.quantity} × {types[line.guestType]}
              <Text size="xs" c="dimmed">
                {line.contract ? `${money(line.unitAmount)} · ${line.contract.name}` : t.free}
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
          <th scope="row">{t.includedTax(format.percent(quote.taxRate))}</th>
          <td>{money(quote.tax)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
