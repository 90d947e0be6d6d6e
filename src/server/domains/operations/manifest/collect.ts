import { guestPays } from '../../../../shared/booking/reservations/buyer';
import { fixedMessage } from '../../../../shared/message';
import type { TendersInput } from '../../../../shared/payments/cash/schemas';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, Refusal } from '../../../platform/refusal';
import { lockReservation } from '../../booking/reservations/record';
import { cashSettingsOf } from '../../payments/cash/settings';
import { takeTenders } from '../../payments/cash/tenders';

const guidesDoNotCollect = fixedMessage('guides_do_not_collect', {
  en: 'Guides collect only where a manager has allowed it, in the cash settings.',
  tr: 'Rehberler ancak bir yönetici kasa ayarlarından izin verirse tahsilat yapabilir.',
});
const nothingToCollect = fixedMessage('nothing_to_collect', {
  en: 'Only what the guest of a confirmed reservation owes is collected on the day.',
  tr: 'Tur günü yalnızca onaylı bir rezervasyonda misafirin borcu tahsil edilir.',
});

/** Whoever may collect also sees what is due. A guide does so only where a manager has allowed it. */
export async function mayCollect(tx: Transaction): Promise<boolean> {
  if (tx.actor.ability.can('create', 'Payment')) return true;
  const organizationId = organizationIdOf(tx);
  return organizationId !== null && (await cashSettingsOf(tx, organizationId)).guidesCollect;
}

export async function collect(tx: Transaction, id: string, input: TendersInput): Promise<string> {
  if (!(await mayCollect(tx))) throw new Refusal(403, guidesDoNotCollect);
  const row = await lockReservation(tx, id);
  if (!willTravel(row) || !guestPays(row)) throw conflict(nothingToCollect);
  return takeTenders(tx, row, input);
}
