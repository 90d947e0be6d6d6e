import type { ReactElement } from 'react';
import type { CodeStatus } from '../../../../shared/booking/promo-codes/schemas';
import type { Currency } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { promoCodeTexts } from './texts';

type Item = Schemas['PromoCodeItem'];

export const PROMO_CODES = '/promo-codes';

export function loadPromoCode(id: string): Promise<Schemas['PromoCode']> {
  return bodyOf(api.GET('/api/v1/promo-codes/{id}', { params: { path: { id } } }));
}

const TONES: Record<CodeStatus, Tone> = {
  ACTIVE: 'good',
  SCHEDULED: 'info',
  USED_UP: 'waiting',
  EXPIRED: 'neutral',
  OFF: 'neutral',
};

export function CodeBadge({ status }: { status: CodeStatus }): ReactElement {
  return (
    <StatusBadge tone={TONES[status]}>{useTexts(promoCodeTexts).statuses[status]}</StatusBadge>
  );
}

interface CodeWords {
  discount: (code: Item) => string;
  channels: (code: Item) => string;
  days: (first: string | null, last: string | null) => string;
  used: (count: number, most: number | null) => string;
}

export function useCodeWords(): CodeWords {
  const t = useTexts(promoCodeTexts);
  const format = useFormat();
  return {
    discount({ discountRate, amount, currency }) {
      const percent = format.percent(discountRate ?? 0);
      if (!amount || !currency) return percent;
      const money = format.money(amount, currency);
      return discountRate ? t.capped(percent, money) : money;
    },
    channels: ({ channels }) => channels.map((each) => t.channels[each]).join(', '),
    days(first, last) {
      if (first && last) return `${format.date(first)} – ${format.date(last)}`;
      if (first) return t.from(format.date(first));
      return last ? t.upTo(format.date(last)) : t.any;
    },
    used: (count, most) =>
      most ? t.outOf(format.number(count), format.number(most)) : format.number(count),
  };
}

export function usePromoCodeWording(): HistoryWording {
  const { fields, channels } = useTexts(promoCodeTexts);
  const format = useFormat();
  return {
    fields: {
      ...fields,
      channels: coded(fields.channels, channels),
      discountRate: { label: fields.discountRate, format: format.percent },
      amount: {
        label: fields.amount,
        format: ({ amount, currency }: { amount: number; currency: Currency }) =>
          format.money(amount, currency),
      },
    },
  };
}
