import type { ReactElement } from 'react';
import type { OrganizationStatus } from '../../../../shared/organization-statuses';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { organizationTexts } from './texts';

const TONES: Record<OrganizationStatus, Tone> = {
  DRAFT: 'neutral',
  PENDING_APPROVAL: 'waiting',
  APPROVED: 'good',
  REJECTED: 'bad',
  BANNED: 'bad',
};

export function OrganizationStatusBadge({ status }: { status: OrganizationStatus }): ReactElement {
  const t = useTexts(organizationTexts);
  return <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>;
}
