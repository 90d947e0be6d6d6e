import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import type { Bulk } from '../../../kit/list/bulk';
import { allows, type BulkAction, LeftUndone } from '../../../kit/list/bulk-actions';
import { checkSent } from '../../../kit/sending';
import { useCan } from '../../../kit/session';
import { BulkCancel } from './bulk-cancel';
import { hasUncheckedAddress } from './standing';
import { reservationTexts } from './texts';

type Item = Schemas['ReservationItem'];

/** Holds are left out: a guest may be checking out with one. */
export function useReservationBulk(): Bulk<Item> {
  const t = useTexts(reservationTexts);
  const can = useCan();

  function answer(action: 'confirm' | 'reject'): BulkAction<Item> {
    return {
      label: t.actions[action].label,
      confirm: t.bulk[action],
      appliesTo: (row) => row.status === 'PENDING_CONFIRMATION' && allows(action)(row),
      async run({ id, version, channel }, reason) {
        const params = { path: { id } };
        // Its own page warns of such a request, and its row does not.
        if (action === 'confirm' && channel !== 'DESK') {
          const reservation = await bodyOf(api.GET('/api/v1/reservations/{id}', { params }));
          if (hasUncheckedAddress(reservation)) throw new LeftUndone(t.bulk.unchecked);
        }
        await api.POST(`/api/v1/reservations/{id}/${action}`, {
          params,
          body: { reason, version },
        });
      },
    };
  }

  return {
    nameOf: ({ reference, name }) => `${reference} · ${name}`,
    actions: [
      answer('confirm'),
      { ...answer('reject'), needsReason: true, dangerous: true },
      can('update', 'Reservation') && {
        label: t.messages.again.label,
        confirm: t.bulk.send,
        appliesTo: ({ status, chooseBy }) => status === 'CONFIRMED' && !chooseBy,
        run: ({ id }) =>
          bodyOf(api.POST('/api/v1/reservations/{id}/messages', { params: { path: { id } } })).then(
            checkSent,
          ),
      },
      {
        label: t.bulk.cancelLabel,
        needsReason: true,
        dangerous: true,
        appliesTo: (row) => row.status !== 'CREATED' && allows('cancel')(row),
        dialog: BulkCancel,
      },
    ],
  };
}
