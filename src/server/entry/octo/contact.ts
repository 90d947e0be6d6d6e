import { z } from 'zod';
import { NOBODY_YET } from '../../../shared/booking/reservations/schemas';
import type { ReservationInput } from '../../../shared/booking/reservations/schemas';
import { blankAsNull, email, optionalLine, optionalText } from '../../../shared/fields';
import { localeIn, phoneIn } from '../../domains/channels/reselling/sent-details';
import type { ReservationRow } from '../../schema/reservations';

export const contactInput = z.object({
  fullName: optionalLine(100),
  firstName: optionalLine(100),
  lastName: optionalLine(100),
  emailAddress: blankAsNull(email),
  phoneNumber: optionalLine(50),
  locales: z
    .array(z.string().max(35))
    .max(20)
    .nullish()
    .transform((locales) => locales ?? []),
  postalCode: optionalLine(20),
  country: optionalLine(60),
  notes: optionalText(),
});
export type OctoContact = z.output<typeof contactInput>;

export const NO_CONTACT = contactInput.parse({});

export function nameIn({ fullName, firstName, lastName }: OctoContact = NO_CONTACT): string | null {
  return fullName ?? ([firstName, lastName].filter(Boolean).join(' ').slice(0, 100) || null);
}

/** A phone that is no valid number stops no sale: it is given back, and no SMS goes to it. */
export function detailsFrom(contact: OctoContact): Pick<ReservationInput, 'contact' | 'locale'> {
  const phone = phoneIn(contact.phoneNumber);
  return {
    contact: { name: nameIn(contact) ?? NOBODY_YET, email: contact.emailAddress, phone },
    locale: contact.locales.map(localeIn).find(Boolean),
  };
}

/** What the partner sent, with whatever staff have corrected since. */
export function contactOf({
  partnerContact,
  contactName,
  contactEmail,
  contactPhone,
}: ReservationRow): OctoContact {
  const { pickupRequested, names, ...contact } = partnerContact ?? {};
  const sent = { ...NO_CONTACT, ...contact };
  return {
    ...sent,
    fullName: contactName === NOBODY_YET ? null : contactName,
    emailAddress: contactEmail,
    phoneNumber: contactPhone ?? sent.phoneNumber,
  };
}

/** What is sent is laid over what is stored, so a call that gives only a phone keeps the name. */
export function contactAfter(
  row: ReservationRow,
  sent: OctoContact | null | undefined,
): OctoContact {
  const given = Object.entries(sent ?? {}).filter(([, value]) => value?.length);
  return {
    ...contactOf(row),
    ...(sent && nameIn(sent) && { fullName: null, firstName: null, lastName: null }),
    ...Object.fromEntries(given),
  };
}
