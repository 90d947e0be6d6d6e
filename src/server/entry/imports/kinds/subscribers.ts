import { and, eq, inArray, not } from 'drizzle-orm';
import { contactInput } from '../../../../shared/channels/contacts/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { inE164, phoneIn } from '../../../../shared/phone';
import { fold } from '../../../../shared/text';
import { addContact } from '../../../domains/channels/contacts/edit-contact';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { contacts, websites } from '../../../schema/websites';
import { changesBetween } from '../changes';
import { type Applied, byRules, type Importer, rowByRow } from '../importer';
import { idOf, optionsOf } from '../look-up';

const hasLeft = fixedMessage('has_unsubscribed', {
  en: 'Someone who has unsubscribed is not added',
  tr: 'Abonelikten çıkmış kişiler eklenmez',
});

const knownOtherwise = fixedMessage('subscribed_otherwise', {
  en: 'This address is known with other details, and an import never changes a subscriber.',
  tr: 'Bu adres başka bilgilerle kayıtlı. Aktarım, kayıtlı bir aboneyi değiştirmez.',
});
const stillSubscribed = fixedMessage('still_subscribed', {
  en: 'This address has not unsubscribed in Kervan. Unsubscribe it in the list of subscribers',
  tr: 'Bu adres Kervan’da abonelikten çıkmamış. Abone listesinden çıkarın',
});

/**
 * A new address is asked to confirm, as it is after the storefront's form. A known address is left
 * alone, so an import never subscribes someone who has unsubscribed.
 */
async function apply(
  tx: Transaction,
  { email, name, phone, locale, website, status = '' }: Values<'subscribers'>,
): Promise<Applied> {
  const [only, another] = await optionsOf(tx, 'website');
  const websiteId =
    (await idOf(tx, 'website', 'website', website)) ?? (another ? undefined : only?.id);
  const input = byRules(contactInput, {
    websiteId,
    email,
    name,
    isContactUs: false,
    phoneNumber: phoneIn(phone),
    locale: locale ?? localeOf(tx.language),
  });
  const isKnown = and(
    eq(contacts.websiteId, input.websiteId),
    eq(contacts.email, input.email),
    not(contacts.isContactUs),
  );
  const [known] = await tx.db.select().from(contacts).where(isKnown);
  const isGone = /unsub|opt.?out|bounce|cleaned|ayril|cikti|iptal/.test(fold(status));
  if (isGone && known?.status !== 'UNSUBSCRIBED')
    throw invalidAt('status', known ? stillSubscribed : hasLeft);
  if (known) {
    const changes = changesBetween(
      tx,
      'subscribers',
      { name: known.name, phone: known.phoneNumber, locale: known.locale },
      { name, locale, phone: input.phoneNumber ? inE164(input.phoneNumber) : undefined },
    );
    return changes.length > 0
      ? { outcome: 'REFUSED', faults: [{ message: knownOtherwise }], changes }
      : { outcome: 'UNCHANGED' };
  }
  await addContact(tx, input, { by: tx.actor.name ?? 'kervan import' });
  return { outcome: 'CREATED', wrote: [fold(email)] };
}

export const subscriberImporter: Importer<'subscribers'> = {
  keyOf: ({ email, website }) => [email, website],
  readsOf: ({ values }) => [fold(values.email)],
  example: { email: 'ada@example.com', name: 'Ada Example', locale: 'EN' },
  apply: rowByRow<'subscribers'>(apply),

  async exportRows(tx, ids) {
    const selected = await tx.db
      .select({ row: contacts, website: websites.slug })
      .from(contacts)
      .innerJoin(websites, eq(websites.id, contacts.websiteId))
      .where(inArray(contacts.id, ids))
      .orderBy(inOrderOf(contacts.id, ids));
    return selected.map(({ row, website }) => ({ ...row, website, phone: row.phoneNumber }));
  },
};
