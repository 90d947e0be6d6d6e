import type { DepartureChange } from '../../../../shared/offer/quota/schemas';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { calendarTexts } from './texts';

/** Sends a change of departures, and says what it did. */
export function useSendChange(): (productId: string, body: DepartureChange) => Promise<void> {
  const t = useTexts(calendarTexts);
  return async (id, body) => {
    const { departures, reservations } = await bodyOf(
      api.POST('/api/v1/products/{id}/departure-changes', { params: { path: { id } }, body }),
    );
    const standing =
      body.change === 'CLOSE' && reservations > 0 ? `. ${t.standing(reservations)}` : '';
    notify.success(t.changed(departures) + standing);
  };
}
