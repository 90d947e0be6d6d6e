import { z } from 'zod';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { fixedMessage } from '../../message';
import { GUEST_TYPES, MAX_GUESTS } from '../products/enums';

export const MAX_RATES = 2000;

const halfAWindow = fixedMessage('half_a_time_window', {
  en: 'Give both the first and the last time, or neither',
  tr: 'İlk ve son saati birlikte girin ya da ikisini de boş bırakın',
});

const ratesCompete = fixedMessage('rates_overlap', {
  en: 'Another rate applies to the same guests on the same days and times',
  tr: 'Aynı misafirler için aynı gün ve saatlerde geçerli başka bir fiyat var',
});

const personOrGroup = fixedMessage('person_or_group', {
  en: 'A rate is per person, with tiers, or per group, with a size',
  tr: 'Bir fiyat ya kişi başı ve kademeli ya da grup başı ve kapasiteli olur',
});

const headcount = z.int().min(1).max(MAX_GUESTS);

export const rateShape = {
  packageId: field.id,
  guestType: z
    .enum(GUEST_TYPES)
    .nullable()
    .default(null)
    .describe('Null for a group, or for a unit of an extra service'),
  minParty: headcount.default(1).describe('A tier: for parties of at least this many'),
  groupSize: headcount.nullable().default(null).describe('How many a group price holds'),
  label: field.optionalLine(50).describe('A group price’s name, such as Van'),
  weekdays: field.weekdays
    .nullable()
    .overwrite((days) => (days?.length === 7 ? null : days))
    .default(null),
  fromTime: field.localTime.nullable().default(null),
  toTime: field.localTime
    .nullable()
    .default(null)
    .describe('Inclusive. Before fromTime, it is on the next day'),
  amount: field.amount,
};

const rate = z
  .strictObject(rateShape)
  .superRefine(({ guestType, groupSize, minParty, fromTime, toTime }, context) => {
    if ((fromTime === null) !== (toTime === null))
      field.report(context, [fromTime ? 'toTime' : 'fromTime'], halfAWindow);
    if ((guestType && groupSize) || (!guestType && minParty > 1))
      field.report(context, [groupSize ? 'groupSize' : 'minParty'], personOrGroup);
  });
export type Rate = z.output<typeof rate>;

/** A rate for certain times beats one for certain weekdays, and one for both beats either. */
export function specificity({ weekdays, fromTime }: Rate): number {
  return (fromTime ? 2 : 0) + (weekdays ? 1 : 0);
}

export function coversTime({ fromTime, toTime }: Rate, time: string): boolean {
  if (!fromTime || !toTime) return true;
  return fromTime <= toTime
    ? fromTime <= time && time <= toTime
    : fromTime <= time || time <= toTime;
}

function canMeet(a: Rate, b: Rate): boolean {
  const shareADay = a.weekdays?.some((day) => b.weekdays?.includes(day)) ?? true;
  return shareADay && (coversTime(a, b.fromTime ?? '') || coversTime(b, a.fromTime ?? ''));
}

/** No two rates of a contract may apply to the same guest with equal rank. */
export const rateList = longList(rate)
  .max(MAX_RATES)
  .superRefine((all, context) => {
    const rivals = new Map<string, Rate[]>();
    all.forEach((each, index) => {
      const claim = [
        each.packageId,
        each.guestType,
        each.minParty,
        each.groupSize,
        specificity(each),
      ].join();
      const earlier = rivals.get(claim) ?? [];
      if (earlier.some((other) => canMeet(other, each)))
        field.report(context, [index, 'amount'], ratesCompete);
      rivals.set(claim, [...earlier, each]);
    });
  });
