import type { ReactElement } from 'react';
import { useSite } from './site';

/** Leads from a sold-out day or time to its waiting list. */
export function WaitingLink({
  productId,
  packageId,
  date,
  target,
}: {
  productId: string;
  packageId?: string;
  date: string;
  target?: string;
}): ReactElement {
  const { t, to } = useSite();
  const href = to(`/waiting-list/${productId}`, { package: packageId, date });
  return (
    <p className="notice">
      {t('waitingInvite')}{' '}
      <a rel="nofollow" target={target} href={href}>
        {t('waitingJoin')}
      </a>
    </p>
  );
}
