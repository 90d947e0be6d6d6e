import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';

export interface DayProps {
  organizationId: string;
  date: string;
}

export function useCrewOfDay({
  organizationId,
  date,
}: DayProps): UseQueryResult<Schemas['CrewOfDay']> {
  const params = { path: { id: organizationId }, query: { date } };
  return useQuery({
    queryKey: ['crew', organizationId, date],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}/crew', { params })),
    refetchInterval: 30_000,
  });
}
