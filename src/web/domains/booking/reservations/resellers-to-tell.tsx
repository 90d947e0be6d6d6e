import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Schemas } from '../../../api/client';
import { defineTexts, useTexts } from '../../../kit/language';

const texts = defineTexts({
  en: { title: 'Kervan cannot tell these resellers. Report the change in their own portal too.' },
  tr: { title: 'Kervan bu aracılara haber veremez. Değişikliği onların portalında da bildirin.' },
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

/** For one reservation's forms. The reseller's portal knows it by the reseller's reference. */
export function ResellerToTell({
  reservation,
}: {
  reservation: Schemas['Reservation'];
}): ReactNode {
  const reference = reservation.partnerReference ?? reservation.reference;
  return <ResellersToTell parties={[{ ...reservation, reference }]} />;
}
