import type { Locale } from '../../../../shared/language';
import type { Schemas } from '../../../api/client';
import { EMPTY_PHONE } from '../../../kit/inputs/phone-input';
import { phoneValue } from '../../../kit/inputs/phone-value';
import { type AgentValues, NO_AGENT } from '../../booking/reservations/agent-inputs';
import type { DetailValues } from '../../booking/reservations/detail-inputs';
import type { OverrideValues } from '../../booking/reservations/override-inputs';
import { USUAL_WAY, type WayValues } from '../../booking/reservations/way-inputs';
import { extraKey, NO_CHOICES, type TripChoices } from '../../offer/availability/use-trip';
import type { TenderValues } from '../../payments/cash/tender-inputs';

type Reservation = Schemas['Reservation'];

/** A method stands for exactly what is due. `OTHER` stands for the amounts in `payment`. */
export type Paying = 'LATER' | 'CASH' | 'TERMINAL' | 'TRANSFER' | 'OTHER';

interface OwnValues extends TripChoices, DetailValues, AgentValues, OverrideValues, WayValues {
  productId: string | null;
  answerLater: boolean;
  promoCode: string;
  paying: Paying;
  payment: TenderValues;
}

/** A form's values must be a plain record, which an interface is not. */
export type DeskValues = Pick<OwnValues, keyof OwnValues>;

export function blankValues(date: string, locale: Locale): DeskValues {
  return {
    ...NO_CHOICES,
    ...USUAL_WAY,
    productId: null,
    date,
    contact: { name: '', email: '', phone: EMPTY_PHONE },
    locale,
    pickUpPlaceId: null,
    hotel: '',
    room: '',
    flight: '',
    note: '',
    agent: NO_AGENT,
    answerLater: false,
    promoCode: '',
    priceOverride: undefined,
    paying: 'LATER',
    payment: { tenders: [], changeCurrency: null, reference: '' },
  };
}

export function contactValues({
  name,
  email,
  phone,
}: Reservation['contact']): DeskValues['contact'] {
  return { name, email: email ?? '', phone: phoneValue(phone) };
}

/** Who the guests are and where they stay. Passports and measures are copied only `withAnswers`. */
export function guestValues(reservation: Reservation, withAnswers: boolean): Partial<DeskValues> {
  const party: DeskValues['party'] = {};
  const details: DeskValues['details'] = {};
  for (const guest of reservation.guests) {
    const { type, name, birthDate, nationality, passport, height, weight } = guest;
    const index = party[type] ?? 0;
    const known = {
      name,
      birthDate,
      nationality,
      ...(withAnswers && { passport, height, weight }),
    };
    party[type] = index + 1;
    if (Object.values(known).some(Boolean)) details[`${type}-${index}`] = known;
  }
  return {
    contact: contactValues(reservation.contact),
    locale: reservation.locale,
    hotel: reservation.hotel ?? '',
    room: reservation.room ?? '',
    party,
    details,
  };
}

export function extraValues({ quote }: Reservation): DeskValues['extras'] {
  const extras: DeskValues['extras'] = {};
  for (const { package: sold, guestType, quantity, unitAmount, rate, rule } of quote.lines) {
    if (sold.type === 'PRIMARY' || unitAmount === null || (!rate && rule !== 'FREE')) continue;
    const key = extraKey({ packageId: sold.id, guestType: guestType ?? undefined });
    extras[key] = (extras[key] ?? 0) + quantity;
  }
  return extras;
}
