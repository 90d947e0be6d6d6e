import { z } from 'zod';
import { fileFacts, listFields, named, stateFields } from '../../api';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { LICENSE_TYPES, NON_COMMERCIAL_LICENSES } from '../organizations/enums';
import { expiresBeforeIssue } from '../organizations/schemas';
import { DOCUMENT_KINDS, isLicense } from './kinds';
import { DOCUMENT_STATUSES, documentStates } from './states';

export const MAX_DOCUMENT_BYTES = 25 * 1024 * 1024;

/** An organization is reminded this many days before a document's last valid day. */
export const REMINDER_DAYS = [60, 30, 7] as const;

export const documentTooLarge = fixedMessage('document_too_large', {
  en: 'A document must not exceed 25 MB.',
  tr: 'Belge en fazla 25 MB olabilir.',
});

const notCommercial = fixedMessage('license_not_commercial', {
  en: 'B3 and D3 are for carrying a company’s own staff, so they qualify no product.',
  tr: 'B3 ve D3 yalnızca kendi personelini taşımak içindir; hiçbir ürün için yeterli sayılmaz.',
});

export const documentFields = z
  .strictObject({
    kind: z.enum(DOCUMENT_KINDS),
    number: field
      .optionalLine(50)
      .describe('Required for a licence, as its authority and issue date are'),
    issueAuthority: field.optionalLine(),
    issueDate: field.blankAsNull(field.localDate),
    expirationDate: field
      .blankAsNull(field.localDate)
      .describe('Its last valid day; null if it does not expire'),
  })
  .superRefine((input, context) => {
    for (const name of ['number', 'issueAuthority', 'issueDate'] as const) {
      if (isLicense(input.kind) && !input[name]) field.report(context, [name], isRequired);
    }
    if (input.issueDate && input.expirationDate && input.expirationDate < input.issueDate) {
      field.report(context, ['expirationDate'], expiresBeforeIssue);
    }
  });

export const newDocumentInput = documentFields.safeExtend({
  file: z.file().describe('A PDF, PNG, JPEG, GIF or WebP'),
});
export type NewDocumentInput = z.output<typeof newDocumentInput>;

export const documentInput = documentFields.safeExtend({ version: field.version });
export type DocumentInput = z.output<typeof documentInput>;

export const replacementInput = newDocumentInput.safeExtend({
  version: z.coerce.number().pipe(field.version).describe('The version that was read'),
});
export type ReplacementInput = z.output<typeof replacementInput>;

export const DOCUMENT_SORTS = ['createdAt', 'expirationDate', 'organization', 'status'] as const;

export const documentQuery = z.strictObject({
  ...listFields(DOCUMENT_SORTS, '-createdAt'),
  organizationId: field.id.optional(),
  kind: z.enum(DOCUMENT_KINDS).optional(),
  status: z.enum(DOCUMENT_STATUSES).optional(),
  expiring: z.stringbool().optional().describe('Its last day is past, or at most 60 days away'),
});
export type DocumentQuery = z.output<typeof documentQuery>;

export const storedDocument = z
  .object({
    id: field.id,
    name: z.string(),
    organization: named,
    kind: z.enum(DOCUMENT_KINDS),
    number: z.string().nullable(),
    issueAuthority: z.string().nullable(),
    issueDate: z.iso.date().nullable(),
    expirationDate: z.iso.date().nullable(),
    file: fileFacts,
    fileId: field.id.describe('It changes when the file is replaced'),
    ...stateFields(documentStates),
    statusReason: z.string().nullable(),
    createdAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'Document' });
export type StoredDocument = z.output<typeof storedDocument>;

export const licenseRuleInput = z.strictObject({
  types: z
    .array(z.enum(LICENSE_TYPES))
    .max(LICENSE_TYPES.length)
    .refine(
      (types) => !types.some((type) => NON_COMMERCIAL_LICENSES.includes(type)),
      field.saying(notCommercial),
    )
    .overwrite(field.sortedSet)
    .describe('Any one will do. With none, the category needs no licence, whatever is above it.'),
});

export const licenseRule = z
  .object({
    id: field.id.describe('The category’s'),
    name: z.string(),
    types: z.array(z.enum(LICENSE_TYPES)),
  })
  .meta({ id: 'LicenseRule' });
export type LicenseRule = z.output<typeof licenseRule>;
