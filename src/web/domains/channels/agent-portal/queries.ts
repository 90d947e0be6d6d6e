import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE } from '../../../../shared/dates';
import { localDate } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useLanguage } from '../../../kit/language';

export type AgentProduct = Schemas['AgentProduct'];
export type AgentDeparture = Schemas['AgentDeparture'];
export type AgentReservation = Schemas['AgentReservation'];

/** How often seats and notices are read again while a page stays open on the desk. */
export const REFRESH_EVERY = MINUTE / 2;

export function useAgentProduct(id: string): UseQueryResult<AgentProduct> {
  return useQuery({
    queryKey: ['agent', 'products', id, useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/agent/products/{id}', { params: { path: { id } } })),
  });
}

export async function getProductDepartures(query: {
  productId: string;
  date: string;
  to?: string;
}): Promise<AgentDeparture[]> {
  const { items } = await bodyOf(api.GET('/api/v1/agent/departures', { params: { query } }));
  return items.flatMap(({ departures }) => departures);
}

export function useProductDepartures(
  productId: string,
  day: string | null,
): UseQueryResult<AgentDeparture[]> {
  const date = localDate.safeParse(day).data;
  return useQuery({
    queryKey: ['agent', 'departures', productId, date],
    queryFn: date ? () => getProductDepartures({ productId, date }) : skipToken,
  });
}
