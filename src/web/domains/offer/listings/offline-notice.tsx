import { Alert, Anchor } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { listingTexts } from './texts';

/** For admins: a shown product reaches nobody while the marketplace's website is offline. */
export function OfflineNotice(): ReactElement | null {
  const t = useTexts(listingTexts);
  const { data } = useQuery({
    queryKey: ['launch'],
    queryFn: () => bodyOf(api.GET('/api/v1/launch')),
  });
  if (!data?.setup.some(({ step, done }) => step === 'marketplace' && !done)) return null;
  return (
    <Alert role="status" color="yellow" icon={<IconAlertTriangle aria-hidden />}>
      {t.offline}{' '}
      <Anchor component={PathLink} to="/sales-channels/websites" inherit underline="always">
        {t.toWebsites}
      </Anchor>
    </Alert>
  );
}
