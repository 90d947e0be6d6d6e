import type { OptionInput } from '../../../../shared/booking/reservations/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Timing } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { checkVersion, conflict, invalidAt } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { editReservation } from './edit';
import { keepUntil } from './hold-time';
import { checkStanding, lockReservation } from './record';

/** An option is a hold that a manager keeps until a chosen moment. */

const endsInThePast = fixedMessage('option_in_the_past', {
  en: 'An option must end in the future.',
  tr: 'Opsiyonun bitişi ileri bir zaman olmalıdır.',
});
const outlastsDeparture = fixedMessage('option_past_departure', {
  en: 'An option cannot last beyond its departure.',
  tr: 'Opsiyon, kalkıştan sonraya uzayamaz.',
});
const notADeskHold = fixedMessage('not_a_desk_hold', {
  en: 'Only a hold that was taken at the desk can be kept as an option.',
  tr: 'Yalnızca satış masasında alınan ve henüz onaylanmamış bir rezervasyon opsiyonda tutulabilir.',
});

export function optionEndOf(optionUntil: string, { lastEntryAt }: Timing, now: Date): Date {
  const end = new Date(optionUntil);
  if (end <= now) throw invalidAt('optionUntil', endsInThePast);
  if (end > lastEntryAt) throw invalidAt('optionUntil', outlastsDeparture);
  return end;
}

function snapshot({ isOption, expiresAt }: ReservationRow): Snapshot {
  return { optionUntil: isOption ? expiresAt?.toISOString() : null };
}

/** Makes a hold an option, or gives an option another end. Its price stays. */
export async function keepAsOption(tx: Transaction, id: string, input: OptionInput): Promise<void> {
  const before = await lockReservation(tx, id);
  checkStanding(before, tx.now);
  if (before.status !== 'CREATED' || before.channel !== 'DESK') throw conflict(notADeskHold);
  const end = optionEndOf(input.optionUntil, before, tx.now);
  if (before.isOption && before.expiresAt?.getTime() === end.getTime()) return;
  checkVersion(before, input);

  const kept = await keepUntil(tx, { ...before, isOption: true }, end);
  // A card payment that starts near the new end may extend it once more.
  const columns = { ...kept, isOption: true, holdExtended: false };
  await editReservation(tx, before, columns, { action: 'option', snapshot });
}
