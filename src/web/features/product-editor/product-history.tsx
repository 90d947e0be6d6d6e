import type { ReactElement } from 'react';
import type { GuestTypeCode } from '../../../shared/features/products/enums';
import type { Currency } from '../../../shared/money';
import { api, bodyOf } from '../../api/client';
import { commonTexts } from '../../kit/common-texts';
import { History, type HistoryWording } from '../../kit/history';
import { Duration } from '../../kit/inputs/duration-input';
import { useTexts } from '../../kit/language';
import { Section } from '../../kit/page';
import { useFormat } from '../../kit/use-format';
import { pricingTexts } from '../pricing/texts';
import { contractTexts } from '../products/contract-texts';
import { guestTypeTexts } from '../products/guest-type-texts';
import { packageTexts } from '../products/package-texts';
import type { Product } from '../products/queries';
import { productTexts } from '../products/texts';
import { quotaTexts } from '../quota/texts';
import { editorTexts } from './texts';

type Fields = HistoryWording['fields'];

interface Rate {
  package: string;
  guestType: GuestTypeCode;
  amount: number;
  currency: Currency;
}

function coded(label: string, names: Record<string, string>): Fields[string] {
  return { label, format: (code: string) => names[code] };
}

function duration(label: string): Fields[string] {
  return { label, format: (minutes: number) => <Duration minutes={minutes} /> };
}

function useFields(): Fields {
  const product = useTexts(productTexts);
  const guests = useTexts(guestTypeTexts);
  const packages = useTexts(packageTexts);
  const contracts = useTexts(contractTexts);
  const prices = useTexts(pricingTexts);
  const quotas = useTexts(quotaTexts);
  const format = useFormat();
  const rate = ({ guestType, amount, currency, ...rest }: Rate): string =>
    `${rest.package} · ${guests.types[guestType]} ${format.money(amount, currency)}`;

  return {
    ...product.fields,
    ...guests.fields,
    ...packages.fields,
    ...contracts.fields,
    ...prices.fields,
    ...quotas.fields,
    contentLanguage: coded(product.fields.contentLanguage, product.locales),
    orderType: coded(product.fields.orderType, product.orderTypes),
    type: coded(guests.fields.type, guests.types),
    strategy: coded(guests.fields.strategy, { ...guests.strategies, ...quotas.strategies }),
    channel: coded(prices.fields.channel, prices.channels),
    durationMinutes: duration(packages.fields.durationMinutes),
    cutoffMinutes: duration(quotas.fields.cutoffMinutes),
    taxRate: { label: prices.fields.taxRate, format: format.percent },
    rates: { label: prices.fields.rates, format: (rates: Rate[]) => rates.map(rate).join(', ') },
    weekdays: {
      label: quotas.fields.weekdays,
      format: (days: number[]) => days.map((day) => quotas.weekdays[day - 1]).join(', '),
    },
  };
}

export function ProductHistory({ product: { id } }: { product: Product }): ReactElement {
  const t = useTexts(editorTexts);
  const types: Record<string, string> = useTexts(guestTypeTexts).types;

  async function load(query: { page: number; pageSize: number }) {
    const params = { path: { id }, query };
    const { items, total } = await bodyOf(api.GET('/api/v1/products/{id}/history', { params }));
    // A guest type is named by its code.
    const named = items.map((entry) =>
      entry.subject === 'GuestType'
        ? { ...entry, subjectName: types[entry.subjectName] ?? '' }
        : entry,
    );
    return { items: named, total };
  }

  return (
    <Section title={useTexts(commonTexts).history}>
      <History
        queryKey={['products', id]}
        load={load}
        fields={useFields()}
        actions={t.pastActions}
        subjects={t.subjects}
      />
    </Section>
  );
}
