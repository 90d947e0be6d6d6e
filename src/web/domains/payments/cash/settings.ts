import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { DeskRate } from '../../../../shared/accounting/ledger/tender';
import { formatDeskRate } from '../../../../shared/payments/cash/rates';
import { api, bodyOf, type Schemas } from '../../../api/client';
import type { HistoryWording } from '../../../kit/history';
import { useLanguage, useTexts } from '../../../kit/language';
import { cashTexts } from './texts';

export function settingsQuery(
  id: string,
): ReturnType<typeof queryOptions<Schemas['CashSettings']>> {
  return queryOptions<Schemas['CashSettings']>({
    queryKey: ['cash-settings', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/cash-settings', { params: { path: { id } } })),
  });
}

export interface ShownRates {
  rates: DeskRate[];
  ratesVersion: number | undefined;
  /** They are no longer those with which the form opened. */
  areNew: boolean;
  refresh: () => void;
}

/** The rates of an open form. They are read again only after a refusal, so no sum shifts under the cashier's eyes. */
export function useShownRates(organizationId: string | undefined): ShownRates {
  const { data, refetch } = useQuery({
    ...settingsQuery(organizationId ?? ''),
    enabled: organizationId !== undefined,
    queryKey: ['cash-settings', organizationId, 'shown'],
    staleTime: Infinity,
    gcTime: 0,
  });
  const ratesVersion = data?.ratesVersion;
  const [first, setFirst] = useState(ratesVersion);
  if (first === undefined && ratesVersion !== undefined) setFirst(ratesVersion);
  return {
    rates: data?.rates ?? [],
    ratesVersion,
    areNew: first !== undefined && first !== ratesVersion,
    refresh: () => void (organizationId && refetch()),
  };
}

export function useCashSettingsWording(): HistoryWording {
  const { rates: words, options } = useTexts(cashTexts);
  const language = useLanguage();
  return {
    fields: {
      rates: {
        label: words.title,
        format: (rates: DeskRate[]) =>
          rates.map((rate) => formatDeskRate(rate, language)).join('; '),
      },
      guidesCollect: options.guidesCollect,
      opensDrawers: options.opensDrawers,
    },
  };
}
