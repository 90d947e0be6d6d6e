import { z } from 'zod';
import { detailFields } from '../../../shared/booking/reservations/schemas';
import { isRequired } from '../../../shared/field-messages';
import { localDate, localTime } from '../../../shared/fields';
import { GUEST_ACTOR } from '../../../shared/guest-actor';
import { guestInput, type GuestInput } from '../../../shared/offer/availability/schemas';
import type { When } from '../../../shared/offer/quota/when';
import {
  chooseDeparture,
  chooseRefund,
} from '../../domains/operations/departure-cancellations/choices';
import { choosePickUp } from '../../domains/operations/self-service/choose-pick-up';
import { giveGuestDetails } from '../../domains/operations/self-service/give-details';
import { moveAsGuest } from '../../domains/operations/self-service/move';
import { spendChange } from '../../domains/operations/self-service/spend-change';
import type { Context, Transaction } from '../../platform/context';
import { invalidAt } from '../../platform/refusal';
import type { GuestRow } from '../../schema/reservations';
import { checked } from './forms';
import type { Fields, Visit } from './visit';

/** The forms of the guest's own page, read into the use cases. */

export function asGuest({ context }: Visit): Context {
  return context.as({ ...context.actor, name: GUEST_ACTOR }, 'en');
}

/** `20270514_0600`, or `20270514` for a whole day. */
export function keyOfDeparture({ date, time }: When): string {
  return [date, time].filter(Boolean).join('_').replace(/[-:]/g, '');
}

const departureFields = z.object({ date: localDate, time: localTime.nullable() });

export function departureIn(key = ''): When | undefined {
  const [, year, month, day, hour, minute] =
    /^(\d{4})(\d\d)(\d\d)(?:_(\d\d)(\d\d))?$/.exec(key) ?? [];
  const time = hour ? `${hour}:${minute}` : null;
  return departureFields.safeParse({ date: `${year}-${month}-${day}`, time }).data;
}

function wantedIn({ to }: Fields): When {
  const wanted = departureIn(to);
  if (!wanted) throw invalidAt('to', isRequired);
  return wanted;
}

function guestsIn(form: Fields, party: GuestRow[]): GuestInput[] {
  const typed = party.map(({ id, type }) => {
    const text = (name: string): string | null => form[`${id}.${name}`]?.trim() || null;
    const number = (name: string): number | null =>
      text(name) === null ? null : Number(text(name));
    const answers = {
      type,
      name: text('name'),
      birthDate: text('birthDate'),
      nationality: text('nationality'),
      passport: text('passport'),
      height: number('height'),
      weight: number('weight'),
    };
    return [id, answers] as const;
  });
  return Object.values(checked(z.record(z.string(), guestInput), Object.fromEntries(typed)));
}

const pickUpFields = detailFields.pick({
  pickUpPlaceId: true,
  hotel: true,
  room: true,
  flight: true,
});

function pickUpIn(form: Fields): Parameters<typeof choosePickUp>[2] {
  const sent = pickUpFields.keyof().options.filter((name) => name in form);
  const values = checked(
    pickUpFields,
    Object.fromEntries(sent.map((name) => [name, form[name]?.trim() || null])),
  );
  return Object.fromEntries(sent.map((name) => [name, values[name] ?? null]));
}

/** `done` names the notice that follows. With `newCharge`, nothing was stored. */
export type Acted = { done?: 'saved' | 'moved' } | { newCharge: number };

async function change(tx: Transaction, id: string, form: Fields): Promise<Acted> {
  // A missing number is NaN, which matches no version and no charge.
  const shown = { version: Number(form.version), charged: Number(form.charged) };
  if (form.action === 'details')
    return (
      (await giveGuestDetails(tx, id, (party) => guestsIn(form, party), shown)) ?? { done: 'saved' }
    );
  if (form.action === 'pickUp') {
    await choosePickUp(tx, id, pickUpIn(form), shown);
    return { done: 'saved' };
  }
  if (!Number.isSafeInteger(shown.charged) || shown.charged < 0)
    throw invalidAt('charged', isRequired);
  await moveAsGuest(tx, id, wantedIn(form), shown);
  return { done: 'moved' };
}

/** Gives nothing for a form that is not one of these. An answer to a cancelled departure is never throttled. */
export async function actAsGuest(
  visit: Visit,
  id: string,
  form: Fields,
): Promise<Acted | undefined> {
  const context = asGuest(visit);
  switch (form.action) {
    case 'choose':
      await context.transaction((tx) => chooseDeparture(tx, id, wantedIn(form)));
      return { done: 'moved' };
    case 'refund':
      await context.transaction((tx) => chooseRefund(tx, id));
      return {};
    case 'details':
    case 'pickUp':
    case 'move':
      await spendChange(context, id);
      return context.transaction((tx) => change(tx, id, form));
    default:
      return undefined;
  }
}
