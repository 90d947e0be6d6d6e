import { useQuery } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';

export interface DayProps {
  organizationId: string;
  date: string;
  /** Changes whenever a published run does. Empty where the day has none. */
  published: string;
}

export function useCrewOfDay({
  organizationId,
  date,
  published,
}: DayProps): Schemas['CrewOfDay'] | undefined {
  const params = { path: { id: organizationId }, query: { date } };
  return useQuery({
    queryKey: ['crew', organizationId, date, published],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}/crew', { params })),
    refetchInterval: published ? 30_000 : false,
  }).data;
}
