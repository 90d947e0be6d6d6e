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
  const { fields, kinds, earlierFile, replacedFile } = useTexts(documentTexts);
  const shown = shownOf(stored, [
    'kind',
    'number',
    'issueAuthority',
    'issueDate',
    'expirationDate',
    'fileId',
  ]);
  return useReading(shown, {
    ...fields,
    kind: coded(fields.kind, kinds),
    // Names would not tell the two apart, since a new scan often has the old one's name.
    fileId: {
      label: fields.file,
      format: (id: string) => (id === stored.fileId ? replacedFile(stored.file.name) : earlierFile),
    },
  });
}

/** An approved licence joins the organization's details, where it is no news to the admin who approved it. */
export function markLicenseAsRead({ organization, kind: type, ...stored }: Stored): void {
  markAsRead(organization.id, licenseFacts([{ ...stored, type }]));
}
