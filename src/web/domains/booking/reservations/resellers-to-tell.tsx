import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { defineTexts, useTexts } from '../../../kit/language';

const texts = defineTexts({
  en: { title: 'Kervan cannot tell these resellers. Report the change in their own portal too.' },
  tr: { title: 'Kervan bu satıcılara haber veremez. Değişikliği onların portalında da bildirin.' },
});

interface Party {
  name: string;
  reference: string;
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
            {own.map(({ name, reference }) => `${name} (${reference})`).join(', ')}
          </Text>
        ))}
      </Alert>
    )
  );
}
