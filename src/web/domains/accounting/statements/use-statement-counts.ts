import { useQuery } from '@tanstack/react-query';
import type { Currency } from '../../../../shared/money';
import { api, bodyOf } from '../../../api/client';

type Filter = { month: string } | { due: 'CLOSE' | 'PAY' };

/** How many statements match, for each currency that has any. */
export function useStatementCounts(query: Filter): Map<Currency, number> {
  const { data } = useQuery({
    queryKey: ['statements', 'counts', query],
    queryFn: () => bodyOf(api.GET('/api/v1/statements/totals', { params: { query } })),
  });
  return new Map(data?.items.map(({ currency, count }) => [currency, count]));
}
