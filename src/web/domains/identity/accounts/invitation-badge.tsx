import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';

const texts = defineTexts({
  en: { live: 'Invited', dead: 'Invitation expired' },
  tr: { live: 'Davet edildi', dead: 'Davetin süresi doldu' },
});

/** The status of someone who has not chosen a password yet. */
export function InvitationBadge({ expiresAt }: { expiresAt: string | null }): ReactElement {
  const t = useTexts(texts);
  return (
    <StatusBadge tone={expiresAt ? 'waiting' : 'bad'}>{expiresAt ? t.live : t.dead}</StatusBadge>
  );
}
