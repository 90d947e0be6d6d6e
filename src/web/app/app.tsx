import { RouterProvider } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Features } from '../kit/navigation';
import { FEATURES } from './features';
import { LoadingBar } from './loading-bar';
import { Providers } from './providers';
import { router } from './router';
import { ScrollToTop } from './scroll-to-top';
import { UpdateOffer } from './update-offer';

export function App(): ReactElement {
  return (
    <Providers>
      <LoadingBar />
      <Features value={FEATURES}>
        <RouterProvider router={router} />
      </Features>
      <ScrollToTop />
      <UpdateOffer />
    </Providers>
  );
}
