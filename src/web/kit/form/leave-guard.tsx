import { Button, Group, Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Dialog } from '../dialog';
import { useTexts } from '../language';
import { formTexts } from './form-texts';

interface LeaveGuardProps {
  hasChanges: () => boolean;
  /** The URL parameters whose change takes the form off the screen. */
  params: readonly string[];
}

function paramOf(location: { search: unknown }, name: string): unknown {
  return (location.search as Record<string, unknown>)[name];
}

export function LeaveGuard({ hasChanges, params }: LeaveGuardProps): ReactElement {
  const t = useTexts(formTexts);
  const blocker = useBlocker({
    withResolver: true,
    enableBeforeUnload: hasChanges,
    shouldBlockFn: ({ current, next }) =>
      hasChanges() &&
      (current.pathname !== next.pathname ||
        params.some((name) => paramOf(current, name) !== paramOf(next, name))),
  });

  return (
    <Dialog
      opened={blocker.status === 'blocked'}
      onClose={() => blocker.reset?.()}
      title={t.leaveTitle}
    >
      <Text>{t.leaveWarning}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={blocker.reset} data-autofocus>
          {t.stay}
        </Button>
        <Button color="red" onClick={blocker.proceed}>
          {t.leave}
        </Button>
      </Group>
    </Dialog>
  );
}
