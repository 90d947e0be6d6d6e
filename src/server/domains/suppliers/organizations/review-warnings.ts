import { and, eq, ne, sql } from 'drizzle-orm';
import { stdnum } from 'stdnum';
import type { Organization } from '../../../../shared/suppliers/organizations/schemas';
import { formatDate } from '../../../../shared/format';
import { defineMessage, fixedMessage, type Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { organizations, type OrganizationRow } from '../../../schema/organizations';
import { isPlainName } from '../../messaging/templates/strangers-words';

const doubtfulName = fixedMessage('name_not_plain', {
  en: 'The name is very long, or may hold a phone number, a link or an e-mail address. Travellers will read it.',
  tr: 'Ad çok uzun ya da telefon numarası, bağlantı veya e-posta adresi içeriyor olabilir. Gezginler bu adı görecek.',
});

const badCheckDigit = fixedMessage('tax_number_check_digit', {
  en: 'The tax number fails the check of a Turkish tax or identity number.',
  tr: 'Vergi numarası, vergi kimlik veya T.C. kimlik numarası doğrulamasından geçmiyor.',
});

const sameTaxNumber = defineMessage<{ name: string }>('tax_number_shared', {
  en: ({ name }) => `${name} has the same tax number.`,
  tr: ({ name }) => `${name} aynı vergi numarasıyla kayıtlı.`,
});

const sameIban = defineMessage<{ name: string }>('iban_shared', {
  en: ({ name }) => `${name} has, or has asked for, the same IBAN.`,
  tr: ({ name }) => `${name} aynı IBAN’ı kullanıyor veya kullanmak istiyor.`,
});

const licenseExpired = defineMessage<{ number: string; date: string }>('license_expired', {
  en: ({ number, date }) => `Licence ${number} expired on ${formatDate(date, 'en')}.`,
  tr: ({ number, date }) =>
    `${number} numaralı belgenin süresi ${formatDate(date, 'tr')} tarihinde doldu.`,
});

/** A company has a 10-digit tax number; a person uses the 11-digit identity number. */
function isTurkishTaxNumber(taxNumber: string): boolean {
  return [stdnum.TR?.vkn, stdnum.TR?.tckimlik].some((kind) => kind?.validate(taxNumber).isValid);
}

/** What a reviewer should look at. A value that waits for review is judged in place of the present one. */
export async function reviewWarnings(
  tx: Transaction,
  row: OrganizationRow,
  licenses: Organization['licenses'],
): Promise<Finding[]> {
  const { id, country, taxNumber, iban } = { ...row, ...row.pendingChange };
  const warnings: Finding[] = [];
  const newName = row.status === 'PENDING_APPROVAL' ? row.name : row.pendingChange?.name;
  if (newName && !isPlainName(newName)) warnings.push({ message: doubtfulName, path: 'name' });
  if (country === 'TR' && !isTurkishTaxNumber(taxNumber)) {
    warnings.push({ message: badCheckDigit, path: 'taxNumber' });
  }

  const shared = [
    [
      'taxNumber',
      sameTaxNumber,
      and(eq(organizations.country, country), eq(organizations.taxNumber, taxNumber)),
    ],
    [
      'iban',
      sameIban,
      sql`${iban} in (${organizations.iban}, ${organizations.pendingChange} ->> 'iban')`,
    ],
  ] as const;
  for (const [path, message, isSame] of shared) {
    const twins = await tx.db
      .select({ id: organizations.id, name: organizations.name })
      .from(organizations)
      .where(and(isSame, ne(organizations.id, id)))
      .orderBy(organizations.createdAt)
      .limit(10);
    for (const twin of twins)
      warnings.push({
        message: message({ name: twin.name }),
        path,
        fix: `/organizations/${twin.id}`,
      });
  }

  const today = todayOf(tx);
  licenses.forEach(({ number, expirationDate: date }, index) => {
    if (date && date < today) {
      warnings.push({ message: licenseExpired({ number, date }), path: `licenses.${index}` });
    }
  });
  return warnings;
}
