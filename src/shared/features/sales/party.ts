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

export interface SettledGuest extends GuestInput {
  type: GuestTypeCode;
  needsIdCheck: boolean;
}

/** A birth date settles the type. Only a student's is a claim that age cannot settle, and only bounds. */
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

/** Who is coming on a day of travel, and every reason why they cannot. */
export function readParty(
  rules: PartyRules,
  inputs: readonly GuestInput[],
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
    const needsIdCheck =
      guestType.strategy === 'PER_PERSON' &&
      citizenDiscount !== null &&
      input.nationality === citizenDiscount.country;
    guests.push({ ...input, type: guestType.type, needsIdCheck });
  });

  const lines = rules.guestTypes.flatMap((guestType) => {
    const theirs = guests.filter(({ type }) => type === guestType.type);
    return theirs.length > 0
      ? {
          guestType,
          quantity: theirs.length,
          citizens: theirs.filter((each) => each.needsIdCheck).length,
        }
      : [];
  });
  const party = {
    lines,
    size: sumOf(lines.map(({ guestType, quantity }) => (guestType.takesSeat ? quantity : 0))),
  };
  return {
    party,
    guests,
    reasons: objections.size > 0 ? [...objections.values()] : partyReasons(rules, party),
  };
}
