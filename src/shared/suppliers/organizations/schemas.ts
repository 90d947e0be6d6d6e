import { z } from 'zod';
import { finding, listFields, stateFields } from '../../api';
import { invalidWebsite } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { tenDigitPhone } from '../../phone';
import { minDigits, required, selected } from '../../rules';
import { PAYMENT_PROVIDERS } from '../agreements/terms';
import { PACKAGE_TYPES } from '../../package-types';
import { COMPANY_TYPES, LICENSE_TYPES, MAX_LICENSES, ORGANIZATION_TYPES } from './enums';
import { ORGANIZATION_STATUSES } from '../../organization-statuses';
import { organizationStates } from './states';

export const expiresBeforeIssue = fixedMessage('expires_before_issue', {
  en: 'Must not be before the issue date',
  tr: 'Veriliş tarihinden önce olamaz',
});

const choice = z
  .string()
  .trim()
  .check(field.obeys(selected))
  .pipe(field.line({ max: 100 }));

function isWebAddress(value: string): boolean {
  if (/\s/.test(value) || !URL.canParse(value)) return false;
  const { protocol, hostname, username } = new URL(value);
  return /^https?:$/.test(protocol) && /[^.]\.[^.]/.test(hostname) && username === '';
}

const website = field.blankAsNull(
  field
    .line({ max: 300 })
    .overwrite((value) => (/^[a-z][a-z\d+.-]*:\/\//i.test(value) ? value : `https://${value}`))
    .refine(isWebAddress, field.saying(invalidWebsite)),
);

const licenseInput = z
  .strictObject({
    type: z.enum(LICENSE_TYPES),
    number: field.line({ max: 50 }),
    issueAuthority: field.line(),
    issueDate: field.localDate,
    expirationDate: field.blankAsNull(field.localDate).describe('Null if it does not expire'),
  })
  .superRefine(({ issueDate, expirationDate }, context) => {
    if (expirationDate && expirationDate < issueDate) {
      field.report(context, ['expirationDate'], expiresBeforeIssue);
    }
  });

const taxNumber = z
  .string()
  .max(30)
  .overwrite((value) => value.replace(/\s/g, ''))
  .check(field.obeys(required), field.obeys(minDigits(6)));

/** The minimum lengths hold at registration only. */
export const company = z.strictObject({
  name: field.line({ min: 3 }),
  legalTitle: field.optionalLine(300),
  country: choice.describe('ISO 3166-1 alpha-2'),
  city: choice.describe('In Türkiye, one of the 81 provinces'),
  website,
  organizationType: z.enum(ORGANIZATION_TYPES),
  companyType: z.enum(COMPANY_TYPES),
  licenses: z.array(licenseInput).max(MAX_LICENSES).default([]),
  taxOffice: field.line({ min: 5 }),
  taxNumber,
});

export const registeringContact = z.strictObject({
  firstName: field.line({ min: 2, max: 100 }),
  lastName: field.line({ min: 3, max: 100 }),
  role: field.line({ min: 3, max: 100 }).describe('A job title'),
  email: field.email,
  phone: tenDigitPhone,
});
export type Contact = z.output<typeof registeringContact>;

/** One key for each of the form's four steps. */
export const registrationInput = z.strictObject({
  account: z.strictObject({
    name: field.line({ min: 3, max: 100 }),
    email: field.email,
    password: field.password,
  }),
  company,
  manager: registeringContact.describe('The executive responsible manager'),
  personal: registeringContact
    .nullish()
    .describe('The person registering; null if that is the manager'),
});
export type RegistrationInput = z.output<typeof registrationInput>;

export const registered = z.object({ organizationId: field.id, reviewDueAt: field.instant });

export const organizationQuery = z.strictObject({
  ...listFields(['name', 'city', 'status', 'createdAt', 'reviewDueAt'], '-createdAt'),
  status: z.enum(ORGANIZATION_STATUSES).optional(),
  organizationType: z.enum(ORGANIZATION_TYPES).optional(),
  overdue: z.stringbool().optional(),
  changePending: z.stringbool().optional(),
});
export type OrganizationQuery = z.output<typeof organizationQuery>;

/** Once an organization is approved, a change to these fields waits for review. A plain name does not. */
export const REVIEWED_FIELDS = ['name', 'legalTitle', 'taxNumber', 'iban'] as const;

const pendingChange = z
  .object({
    name: z.string(),
    legalTitle: z.string().nullable(),
    taxNumber: z.string(),
    iban: z.string().nullable(),
  })
  .partial();
export type PendingChange = z.output<typeof pendingChange>;

export const organizationItem = z
  .object({
    id: field.id,
    name: z.string(),
    country: z.string(),
    city: z.string(),
    organizationType: z.enum(ORGANIZATION_TYPES),
    ...stateFields(organizationStates),
    createdAt: field.instant.describe('The registration date'),
    reviewDueAt: field.instant.nullable().describe('Set while a review is pending'),
    overdue: z.boolean(),
    pendingChange: pendingChange.nullable().describe('New values that wait for review'),
  })
  .meta({ id: 'OrganizationItem' });
export type OrganizationItem = z.output<typeof organizationItem>;

const contact = z.object({
  firstName: z.string(),
  lastName: z.string(),
  role: z.string(),
  email: z.string(),
  phone: z.object({ dialCode: z.string(), number: z.string() }),
});

export const organization = organizationItem
  .extend({
    legalTitle: z.string().nullable(),
    website: z.string().nullable(),
    replyEmail: z.string().nullable().describe('Where guests’ replies to its e-mails go'),
    companyType: z.enum(COMPANY_TYPES),
    taxOffice: z.string(),
    taxNumber: z.string(),
    iban: z
      .string()
      .nullable()
      .describe(
        'For payouts. Like the commercial fields, it is null for those who may not read contracts.',
      ),
    licenses: z.array(
      z.object({
        type: z.enum(LICENSE_TYPES),
        number: z.string(),
        issueAuthority: z.string(),
        issueDate: z.iso.date(),
        expirationDate: z.iso.date().nullable(),
      }),
    ),
    manager: contact,
    registrant: contact,
    account: z
      .object({ name: z.string(), email: z.string(), emailConfirmed: z.boolean() })
      .nullable()
      .describe('The first manager’s sign-in account'),
    contract: z
      .object({
        id: field.id,
        number: z.int(),
        startDate: z.iso.date(),
        endDate: z.iso.date().nullable(),
      })
      .nullable()
      .describe('The one in force today'),
    paymentProvider: z.enum(PAYMENT_PROVIDERS).nullable().describe('From that contract'),
    saasPackageType: z.string().nullable().describe('The name of its main SaaS package'),
    packageType: z
      .enum(PACKAGE_TYPES)
      .nullable()
      .describe(
        'PRIMARY while it has that package alone; otherwise the type of the last one added',
      ),
    statusReason: z.string().nullable().describe('Why it was rejected or banned'),
    submittedAt: field.instant.nullable(),
    warnings: z.array(finding).describe('For the reviewer; empty for everyone else'),
    lockedFields: z.array(z.string()).describe('Fields that this user can no longer change'),
    version: z.int(),
  })
  .meta({ id: 'Organization' });
export type Organization = z.output<typeof organization>;
