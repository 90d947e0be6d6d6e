import { lazy, Suspense, type ReactElement } from 'react';
import { Loading } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { ClientHome } from './client-home';

const SellPage = lazy(async () => ({
  default: (await import('../../channels/agent-portal/sell-page')).SellPage,
}));

/** Every client starts here, an agent's person too. */
export function HomePage(): ReactElement {
  if (!useMe().agents) return <ClientHome />;
  return (
    <Suspense fallback={<Loading />}>
      <SellPage />
    </Suspense>
  );
}
