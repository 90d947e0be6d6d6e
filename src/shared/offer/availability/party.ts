import { ageOn } from '../../dates';
import type { Finding, Message } from '../../message';
import { sumOf } from '../../money';
import type { Party } from '../pricing/price-party';
import type { BookingRules } from '../products/booking-rules';
import { editorPath } from '../products/editor-path';
import type { GuestTypeCode } from '../products/enums';
import type { GuestTypeFields } from '../products/guest-types';
import type { CitizenDiscount } from '../products/schemas';
import {
  ageNotAllowed,
  guestTypeNotOffered,
  needsAdult,
  nobodySeated,
  partyTooLarge,
  partyTooSmall,
  tooShortToCome,
  tooTallToCome,
} from './reasons';
import type { GuestInput } from './schemas';

/** The rules of a product that say who may come. */
export interface PartyRules {
  product: Pick<BookingRules, 'minParty' | 'maxParty'> & {
    id: string;
    citizenDiscount: CitizenDiscount | null;
  };
  guestTypes: readonly GuestTypeFields[];
}

export interface PartyGuest extends GuestInput {
  /** The type that the guest pays as, if it is not the one they travel as. */
  pricedAs?: GuestTypeCode | null;
}

export interface SettledGuest extends PartyGuest {
  type: GuestTypeCode;
  needsIdCheck: boolean;
}

/**
 * A birth date decides the guest's type. The exception is STUDENT, which age cannot prove: a guest
 * who asks for it gets it if their age is within its range.
 */
function typeOf(
  { guestTypes }: PartyRules,
  { type, birthDate }: GuestInput,
  date: string,
): GuestTypeFields | undefined {
  if (!birthDate) return guestTypes.find((each) => each.type === type);
  const age = ageOn(date, birthDate);
  const fitting = guestTypes.filter(
    ({ minAge, maxAge }) => minAge <= age && age <= (maxAge ?? Infinity),
  );
  const asStudent = type === 'STUDENT' ? fitting.find((each) => each.type === type) : undefined;
  return asStudent ?? fitting.find((each) => each.type !== 'STUDENT');
}

function objection(
  input: GuestInput,
  guestType: GuestTypeFields | undefined,
  guest: number,
  date: string,
): Message | undefined {
  const { type = 'ADULT', birthDate, height } = input;
  if (!guestType)
    return birthDate
      ? ageNotAllowed({ guest, age: ageOn(date, birthDate) })
      : guestTypeNotOffered({ guestType: type });

  const { minHeight, maxHeight } = guestType;
  if (height && minHeight && height < minHeight)
    return tooShortToCome({ guest, minimum: minHeight });
  if (height && maxHeight && height > maxHeight)
    return tooTallToCome({ guest, maximum: maxHeight });
  return undefined;
}

function partyReasons({ product }: PartyRules, { lines, size }: Party): Finding[] {
  const hasAdult = lines.some(({ guestType }) => ['ADULT', 'SENIOR'].includes(guestType.type));
  const alone = lines.filter(({ guestType }) => guestType.needsAdult && !hasAdult);
  if (alone.length > 0)
    return alone.map(({ guestType }) => ({ message: needsAdult({ guestType: guestType.type }) }));
  if (size === 0) return [{ message: nobodySeated }];

  const { minParty, maxParty } = product;
  const fix = editorPath(product.id, 'rules');
  if (size < minParty) return [{ message: partyTooSmall({ minimum: minParty }), fix }];
  return maxParty !== null && size > maxParty
    ? [{ message: partyTooLarge({ maximum: maxParty }), fix }]
    : [];
}

/**
 * Works out each guest's type on the day of travel, and every reason why the party cannot come. The
 * party's lines group the guests by the type that they pay as.
 */
export function readParty(
  rules: PartyRules,
  inputs: readonly PartyGuest[],
  date: string,
): { party: Party; guests: SettledGuest[]; reasons: Finding[] } {
  const guests: SettledGuest[] = [];
  const objections = new Map<string, Finding>();
  const { id, citizenDiscount } = rules.product;

  inputs.forEach((input, index) => {
    const guestType = typeOf(rules, input, date);
    const message = objection(input, guestType, index + 1, date);
    if (message) objections.set(message.text('en'), { message, fix: editorPath(id, 'guests') });
    if (!guestType) return;
    const paying = rules.guestTypes.find(({ type }) => type === input.pricedAs) ?? guestType;
    const needsIdCheck =
      paying.strategy === 'PER_PERSON' &&
      citizenDiscount !== null &&
      input.nationality === citizenDiscount.country;
    const pricedAs = paying === guestType ? undefined : paying.type;
    guests.push({ ...input, type: guestType.type, pricedAs, needsIdCheck });
  });

  const linesBy = (typeIn: (guest: SettledGuest) => GuestTypeCode): Party['lines'] =>
    rules.guestTypes.flatMap((guestType) => {
      const theirs = guests.filter((guest) => typeIn(guest) === guestType.type);
      const citizens = theirs.filter((each) => each.needsIdCheck).length;
      return theirs.length > 0 ? { guestType, quantity: theirs.length, citizens } : [];
    });
  const lines = linesBy(({ type }) => type);
  const size = sumOf(lines.map(({ guestType, quantity }) => (guestType.takesSeat ? quantity : 0)));
  return {
    party: { lines: linesBy(({ type, pricedAs }) => pricedAs ?? type), size },
    guests,
    reasons: objections.size > 0 ? [...objections.values()] : partyReasons(rules, { lines, size }),
  };
}
