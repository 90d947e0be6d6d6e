import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { departureLinkTexts } from '../../offer/calendar/departure-links';

export function WriteToRun({
  run: { id: runId, name },
  date,
}: {
  run: { id: string; name: string };
  date: string;
}): ReactNode {
  const { write } = useTexts(departureLinkTexts);
  const can = useCan();
  return (
    can('update', 'Reservation') && (
      <Anchor
        component={PathLink}
        size="xs"
        w="fit-content"
        py={4}
        aria-label={`${write}: ${name}`}
        to={`/write-to-guests?${new URLSearchParams({ runId, date, name })}`}
      >
        {write}
      </Anchor>
    )
  );
}
