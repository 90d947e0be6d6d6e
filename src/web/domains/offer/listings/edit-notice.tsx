import { Alert, Anchor, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconClock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { type Listing, LISTINGS_PATH, loadListing, useWarnings } from './queries';
import { listingTexts } from './texts';
import { WarningList } from './warnings';

/** Where a listing's edit stands, and why it was rejected. */
export function EditStanding({
  listing,
  children,
}: {
  listing: Listing;
  children?: ReactNode;
}): ReactNode {
  const t = useTexts(listingTexts);
  const format = useFormat();
  const { editStatus, editedAt, editNote } = listing;
  if (!editStatus || !editedAt) return null;
  const isRejected = editStatus === 'REJECTED';
  return (
    <Alert
      role="status"
      color={isRejected ? 'red' : 'blue'}
      icon={isRejected ? <IconAlertCircle aria-hidden /> : <IconClock aria-hidden />}
      title={`${t.editStatuses[editStatus]} · ${format.instant(editedAt)}`}
    >
      <Stack gap="xs">
        {editNote && (
          <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            <b>{isRejected ? t.reason : t.formerReason}: </b>
            {editNote}
          </Text>
        )}
        <Text>{t.editMeans[editStatus]}</Text>
        {children}
      </Stack>
    </Alert>
  );
}

function EditWarnings({ productId }: { productId: string }): ReactNode {
  const { data } = useWarnings(productId);
  return data?.[0] && <WarningList warnings={data} />;
}

/** For a product's editor. */
export function EditNotice({ listingId }: { listingId: string }): ReactElement | undefined {
  const t = useTexts(listingTexts);
  const { data } = useQuery({
    queryKey: ['listings', listingId],
    queryFn: () => loadListing(listingId),
  });
  return (
    data && (
      <EditStanding listing={data}>
        <EditWarnings productId={data.productId} />
        <Anchor
          component={PathLink}
          to={`${LISTINGS_PATH}?changes=${listingId}`}
          c="inherit"
          underline="always"
        >
          {t.seeDifference}
        </Anchor>
      </EditStanding>
    )
  );
}
