import type { ReactElement } from 'react';
import type { ListingStatus } from '../../../../shared/offer/products/listing-states';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { listingTexts } from './texts';

const TONES: Record<ListingStatus, Tone> = {
  PENDING_CONFIRMATION: 'waiting',
  READY_FOR_MARKETPLACE: 'info',
  CONFIRMED: 'good',
  REJECTED: 'bad',
};

export function ListingBadge({ status }: { status: ListingStatus }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(listingTexts).statuses[status]}</StatusBadge>;
}
