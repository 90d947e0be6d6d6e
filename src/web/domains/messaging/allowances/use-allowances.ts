import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useFormat } from '../../../kit/use-format';

export function useAllowances(id: string): UseQueryResult<Schemas['Allowances']> {
  return useQuery({
    queryKey: ['allowances', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/allowances', { params: { path: { id } } })),
    enabled: id !== '',
  });
}

export function useMegabytes(): (bytes: number) => string {
  const { number } = useFormat();
  return (bytes) => `${number(Math.round((10 * bytes) / 2 ** 20) / 10)} MB`;
}
