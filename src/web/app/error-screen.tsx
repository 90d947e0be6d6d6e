import { IconAlertTriangle, IconMapOff } from '@tabler/icons-react';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ApiError } from '../api/client';
import { useTexts } from '../kit/language';
import { BlankLayout } from './blank-layout';
import { DeadEnd } from './dead-end';
import { frameTexts } from './texts';

export function NotFoundScreen(): ReactElement {
  const { title, explanation, path } = useTexts(frameTexts).notFound;
  const { pathname } = useLocation();
  return (
    <BlankLayout>
      <DeadEnd icon={IconMapOff} title={title} explanation={explanation} detail={path(pathname)} />
    </BlankLayout>
  );
}

/** Shows nothing of the error itself, which is in the console. */
export function ErrorScreen({ error }: { error: unknown }): ReactElement | null {
  const texts = useTexts(frameTexts);
  const status = error instanceof ApiError ? error.problem?.status : undefined;

  // The browser is already on its way to the sign-in page.
  if (status === 401) return null;
  if (status === 404 || String(error).includes('404')) return <NotFoundScreen />;
  return (
    <BlankLayout>
      <DeadEnd icon={IconAlertTriangle} {...texts.failure} />
    </BlankLayout>
  );
}
