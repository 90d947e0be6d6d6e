import type { Schemas } from '../../../api/client';
import { coded } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { markAsRead } from '../../../kit/reading/baseline';
import { shownOf } from '../../../kit/reading/shown-of';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { licenseFacts } from '../organizations/organization-reading';
import { documentTexts } from './texts';

type Stored = Schemas['Document'];

export function useDocumentReading(stored: Stored): Reading | undefined {
  const { fields, kinds } = useTexts(documentTexts);
  // The version stands for a file that was replaced by another of the same name and size.
  const shown = shownOf(stored, [
    'kind',
    'number',
    'issueAuthority',
    'issueDate',
    'expirationDate',
    'file',
    'version',
  ]);
  return useReading(shown, {
    ...fields,
    kind: coded(fields.kind, kinds),
    file: { label: fields.file, format: ({ name }: Stored['file']) => name },
  });
}

/** An approved licence joins the organization's details, where it is no news to the admin who approved it. */
export function markLicenseAsRead({ organization, kind: type, ...stored }: Stored): void {
  markAsRead(organization.id, licenseFacts([{ ...stored, type }]));
}
