import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { starsOf } from '../../../../shared/channels/guest-reviews/rating';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { guestReviewTexts } from './texts';

export type GuestReview = Schemas['GuestReview'];

export function Stars({ rating }: Pick<GuestReview, 'rating'>): ReactElement {
  const label = useTexts(guestReviewTexts).stars(rating);
  return (
    <Text span role="img" aria-label={label} style={{ whiteSpace: 'nowrap' }}>
      {starsOf(rating)}
    </Text>
  );
}

export function GuestReviewBadge({ status }: Pick<GuestReview, 'status'>): ReactElement {
  const name = useTexts(guestReviewTexts).statuses[status];
  return <StatusBadge tone={status === 'SHOWN' ? 'good' : 'neutral'}>{name}</StatusBadge>;
}
