import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReturnTrip } from '../../../../shared/booking/reservations/rebooking-schemas';
import { api, bodyOf } from '../../../api/client';
import { useLanguage } from '../../../kit/language';

export function useReturnTrip(id: string | undefined): UseQueryResult<{ trip: ReturnTrip }> {
  return useQuery({
    queryKey: ['reservations', id, 'return-trip', useLanguage()],
    queryFn: id
      ? () => bodyOf(api.GET('/api/v1/reservations/{id}/return-trip', { params: { path: { id } } }))
      : skipToken,
  });
}
