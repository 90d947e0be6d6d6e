import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useCan } from '../../../kit/session';

export type Filing = Schemas['Filing'];

export interface DayOf {
  organizationId: string;
  date: string;
}

const WHILE_SENDING_MS = 3000;
const OTHERWISE_MS = 30_000;

/** Guests and the Ministry answer while the page is open, so the day is read again by itself. */
export function useFilingDay({
  organizationId,
  date,
}: DayOf): UseQueryResult<Schemas['FilingDay']> {
  return useQuery({
    queryKey: ['filings', organizationId, date],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/filings', { params: { query: { organizationId, date } } })),
    enabled: useCan()('read', 'Filing'),
    refetchInterval({ state: { data } }) {
      if (!data || data.mode === 'OFF') return false;
      return data.filings.some(({ state }) => state === 'SENDING')
        ? WHILE_SENDING_MS
        : OTHERWISE_MS;
    },
  });
}
