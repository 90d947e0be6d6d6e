import type { ReactElement } from 'react';
import type { Currency } from '../../../../shared/money';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { contentTexts } from '../../../kit/content/texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { RecordHistory } from '../../../kit/record-history';
import { useFormat } from '../../../kit/use-format';
import { saleTexts } from '../../offer/availability/texts';
import { transactionTexts } from '../../payments/transactions/texts';
import { agentSaleTexts } from '../../booking/reservations/agent-texts';
import { billTexts } from '../../booking/reservations/bill-texts';
import { changeTexts } from '../../booking/reservations/change-texts';
import { reservationTexts } from '../../booking/reservations/texts';
import { adjustmentTexts } from '../../offer/availability/adjustment-texts';

export function useReservationWording(): HistoryWording {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const change = useTexts(changeTexts);
  const bill = useTexts(billTexts);
  const agents = useTexts(agentSaleTexts);
  const money = (label: string): HistoryWording['fields'][string] => ({
    label,
    format: ({ amount, currency }: { amount: number; currency: Currency }) =>
      format.money(amount, currency),
  });
  return {
    actions: { ...t.happened, ...agents.happened },
    fields: {
      ...t.fields,
      ...agents.fields,
      agentCollects: coded(agents.fields.agentCollects, agents.collects),
      agentCommission: money(agents.fields.agentCommission),
      locale: coded(t.fields.locale, useTexts(contentTexts).locales),
      product: sale.product,
      package: sale.package,
      date: sale.date,
      time: { label: sale.departure, format: format.time },
      pickUpTime: { label: useTexts(MANIFEST_WORDS).pickUp, format: format.time },
      optionUntil: { label: t.option.until, format: (moment: string) => format.instant(moment) },
      guestCount: sale.guests,
      guestDetails: change.guestDetails,
      extras: sale.extras,
      idChecks: change.idChecks,
      price: money(t.price),
      promoCode: useTexts(adjustmentTexts).kinds.SUPPLIER_CODE,
      listPrice: money(change.listPrice),
      charged: money(bill.charged),
      amount: money(bill.amount),
      method: coded(bill.method, useTexts(transactionTexts).methods),
      refund: coded(change.refund, change.refunds),
    },
  };
}

export function ReservationHistory({ id }: { id: string }): ReactElement {
  return <RecordHistory of="reservations" id={id} {...useReservationWording()} />;
}
