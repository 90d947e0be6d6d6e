import { after, DAY } from '../../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import {
  mayBeOfferedChoice,
  MOST_DAYS_TO_CHOOSE,
} from '../../../../shared/operations/departure-cancellations/choice';
import type { DepartureCancellationInput } from '../../../../shared/operations/departure-cancellations/schemas';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';

const badDeadline = fixedMessage('choice_deadline', {
  en: `The deadline must be in the future, and within ${MOST_DAYS_TO_CHOOSE} days.`,
  tr: `Son seçim zamanı gelecekte ve en fazla ${MOST_DAYS_TO_CHOOSE} gün sonra olmalıdır.`,
});
const earlierDay = fixedMessage('choice_day_is_earlier', {
  en: 'Guests cannot be offered a day before the cancelled departure.',
  tr: 'Misafirlere iptal edilen kalkıştan önceki bir gün önerilemez.',
});
const movedAndAsked = fixedMessage('moved_and_asked', {
  en: 'A reservation is either moved or left to its guest to choose, not both.',
  tr: 'Bir rezervasyon ya taşınır ya da seçim misafire bırakılır; ikisi birden olamaz.',
});
const cannotBeAsked = defineMessage<{ reference: string }>('cannot_choose', {
  en: ({ reference }) =>
    `The guest of ${reference} cannot choose, since it is not confirmed or is an agent’s or a reseller’s. Move or cancel it. Nothing was done.`,
  tr: ({ reference }) =>
    `${reference} onaylı olmadığı veya bir acenteye ya da satış ortağına ait olduğu için seçim misafire bırakılamaz. Taşıyın veya iptal edin. İşlem yapılmadı.`,
});

export function checkChoice(
  { choice, moves, departures }: DepartureCancellationInput,
  standing: ReservationRow[],
  now: Date,
): void {
  if (!choice) return;
  const deadline = new Date(choice.deadline);
  if (deadline <= now || deadline > after(now, MOST_DAYS_TO_CHOOSE * DAY))
    throw invalidAt('choice.deadline', badDeadline);
  const early = choice.days.findIndex((day) => departures.every(({ date }) => day < date));
  if (early >= 0) throw invalidAt(`choice.days.${early}`, earlierDay);

  const asked = new Set(choice.reservationIds);
  if (moves.some(({ reservationId }) => asked.has(reservationId)))
    throw invalidAt('choice.reservationIds', movedAndAsked);
  const unfit = standing.find((row) => asked.has(row.id) && !mayBeOfferedChoice(row));
  if (unfit) throw conflict(cannotBeAsked({ reference: unfit.reference }));
}
