import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { defineTexts, useTexts } from '../../../kit/language';

const texts = defineTexts({
  en: { title: 'Kervan cannot tell these resellers. Report the change in their own portal too.' },
  tr: { title: 'Kervan bu aracılara haber veremez. Değişikliği onların portalında da bildirin.' },
});

interface Party {
  name: string;
  reference: string;
  /** The reseller's portal knows a booking by this. */
  partnerReference?: string | null;
  resellerToTell: string | null;
}

export function ResellersToTell({ parties }: { parties: Party[] }): ReactNode {
  const t = useTexts(texts);
  const sold = parties.filter(({ resellerToTell }) => resellerToTell);
  return (
    sold.length > 0 && (
      <Alert role="note" color="yellow" title={t.title}>
        {[...groupedBy(sold, ({ resellerToTell }) => resellerToTell)].map(([reseller, own]) => (
          <Text key={reseller}>
            <strong>{reseller}:</strong>{' '}
            {own
              .map((each) => `${each.name} (${each.partnerReference ?? each.reference})`)
              .join(', ')}
          </Text>
        ))}
      </Alert>
    )
  );
}

/** For one reservation's forms. */
export function ResellerToTell({ reservation }: { reservation: Party }): ReactNode {
  return <ResellersToTell parties={[reservation]} />;
}
