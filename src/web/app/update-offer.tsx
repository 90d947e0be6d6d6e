import { Button, Group, Paper, Text } from '@mantine/core';
import { useEffect, useState, type ReactElement } from 'react';
import { buildId, latestBuildId, manifestQuery } from '../api/build';
import { queryClient } from '../api/query-client';
import { useTexts } from '../kit/language';
import classes from './frame.module.css';
import { frameTexts } from './texts';

const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const PREFETCH_DELAY_MS = 1000;

function prefetchManifestWhenIdle(): void {
  const prefetchSoon = (): void => {
    setTimeout(() => void queryClient.prefetchQuery(manifestQuery), PREFETCH_DELAY_MS);
  };
  // Safari has no idle callback.
  if ('requestIdleCallback' in window) requestIdleCallback(prefetchSoon);
  else prefetchSoon();
}

/** Tells of a newer build, and leaves the reload to the user, who may be halfway through a form. */
export function UpdateOffer(): ReactElement | null {
  const texts = useTexts(frameTexts).update;
  const [offered, setOffered] = useState(false);

  useEffect(() => {
    if (!buildId) return;
    prefetchManifestWhenIdle();
    const timer = setInterval(() => {
      latestBuildId().then(
        (latest) => setOffered(latest !== buildId),
        // A failed check is ignored, because the next one follows in an hour.
        () => undefined,
      );
    }, CHECK_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);

  if (!offered) return null;
  return (
    <Paper role="status" className={classes.updateOffer} p="sm" shadow="lg" withBorder>
      <Group gap="sm">
        <Text>{texts.available}</Text>
        <Button size="xs" onClick={() => location.reload()}>
          {texts.reload}
        </Button>
        <Button size="xs" variant="default" onClick={() => setOffered(false)}>
          {texts.later}
        </Button>
      </Group>
    </Paper>
  );
}
