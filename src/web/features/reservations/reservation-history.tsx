import type { ReactElement } from 'react';
import type { Currency } from '../../../shared/money';
import type { HistoryWording } from '../../kit/history';
import { useTexts } from '../../kit/language';
import { RecordHistory } from '../../kit/record-history';
import { useFormat } from '../../kit/use-format';
import { saleTexts } from '../sales/texts';
import { reservationTexts } from './texts';

export function useReservationWording(): HistoryWording {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  return {
    actions: t.happened,
    fields: {
      product: sale.product,
      date: sale.date,
      time: { label: sale.departure, format: format.time },
      guestCount: sale.guests,
      price: {
        label: t.price,
        format: (price: { amount: number; currency: Currency }) =>
          format.money(price.amount, price.currency),
      },
    },
  };
}

export function ReservationHistory({ id }: { id: string }): ReactElement {
  return <RecordHistory of="reservations" id={id} {...useReservationWording()} />;
}
