import { Divider, Group, Stack, Tabs, Text } from '@mantine/core';
import { useId, type ReactElement } from 'react';
import { api } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { markAsRead } from '../../../kit/reading/baseline';
import { useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { type DeskAids, StatusActions } from '../../../kit/status-actions';
import { EditStanding } from './edit-notice';
import { useContentWording } from './listed-content';
import { ListingBadge } from './listing-badge';
import { type Review, useReview } from './queries';
import { RevisionDifference } from './revision-difference';
import { listingTexts } from './texts';
import { TravellerView } from './traveller-view';
import { SupplierTrust } from './trust';
import { ListingWarnings } from './warnings';

/** Where a review stands, its warnings, and the difference or the traveller's view. It has no buttons. */
export function ReviewBody({
  review: { listing, changes, warnings },
}: {
  review: Review;
}): ReactElement {
  const t = useTexts(listingTexts);
  const view = <TravellerView listing={listing} changes={changes} />;
  return (
    <Stack>
      <EditStanding listing={listing} />
      <ListingWarnings warnings={warnings} />
      {listing.editStatus ? (
        <Tabs defaultValue="difference" keepMounted={false}>
          <Tabs.List mb="md">
            <Tabs.Tab value="difference">{t.difference}</Tabs.Tab>
            <Tabs.Tab value="view">{t.travellersView}</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="difference">
            <RevisionDifference changes={changes} />
          </Tabs.Panel>
          <Tabs.Panel value="view">{view}</Tabs.Panel>
        </Tabs>
      ) : (
        view
      )}
    </Stack>
  );
}

const EDIT_ACTIONS = {
  WAITING: [
    { name: 'accept', needsReason: false },
    { name: 'decline', needsReason: true },
  ],
  REJECTED: [{ name: 'accept', needsReason: false }],
} as const;

const APPROVE_AND_SHOW = { name: 'approve-and-show', needsReason: false } as const;

export function ListingDecision({
  review: { listing, changes },
  onDone,
  desk,
}: {
  review: Review;
  onDone?: () => void;
  desk?: DeskAids;
}): ReactElement {
  const t = useTexts(listingTexts);
  const { id, editStatus } = listing;
  const { fingerprint, version } = changes;
  const facts = { ...changes.fields, version };
  // The review shows the whole product as it is at its opening, so its reading begins afresh each time.
  const reading = useReading({ id: useId(), version, facts }, useContentWording());
  const params = { path: { id } };
  const actions = [
    ...(editStatus ? EDIT_ACTIONS[editStatus] : []),
    ...(listing.actions.some(({ name }) => name === 'approve') ? [APPROVE_AND_SHOW] : []),
    // Showing or removing would leave the edit waiting, so the desk offers neither.
    ...(desk && editStatus ? [] : listing.actions),
  ];

  function send(action: (typeof actions)[number]['name'], reason = ''): Promise<unknown> {
    if (action === 'accept')
      return api.POST('/api/v1/listings/{id}/changes/accept', { params, body: { fingerprint } });
    if (action === 'decline')
      return api.POST('/api/v1/listings/{id}/changes/reject', {
        params,
        body: { fingerprint, reason },
      });
    if (action === 'approve-and-show')
      return api.POST('/api/v1/listings/{id}/approve-and-show', { params, body: { version } });
    const body = { reason, version: action === 'remove' ? undefined : version };
    return api.POST(`/api/v1/listings/{id}/${action}`, { params, body });
  }

  return (
    <StatusActions
      name={listing.name}
      actions={actions}
      wording={{
        ...t.actions,
        accept: t.accept,
        decline: t.decline,
        'approve-and-show': t.approveAndShow,
      }}
      desk={desk}
      reading={(action) => (reading && action !== 'remove' ? [reading] : [])}
      primary={['accept', 'approve-and-show', ...(editStatus ? [] : ['show' as const])]}
      dangerous={['decline', 'reject', 'remove']}
      run={async (action, reason) => {
        await send(action, reason);
        markAsRead(id, facts);
        onDone?.();
      }}
    />
  );
}

export function ListingReview({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const decides = useCan()('approve', 'Listing');
  return (
    <QueryResult query={useReview(id)}>
      {(review) => (
        <Stack>
          <Group gap="xs">
            <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
              {review.listing.name}
            </Text>
            <ListingBadge status={review.listing.status} />
          </Group>
          <ReviewBody review={review} />
          {decides && (
            <>
              <ListingDecision review={review} onDone={onDone} />
              <Divider />
              <SupplierTrust listing={review.listing} />
            </>
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
