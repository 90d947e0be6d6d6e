import { Button, Group } from '@mantine/core';
import { IconArrowBackUp, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useReturnTrip } from './queries';
import { deskTexts } from './texts';

/** Links to the desk, filled in from this reservation. */
export function BookAgain({
  reservation: { id, name },
}: {
  reservation: Schemas['Reservation'];
}): ReactNode {
  const t = useTexts(deskTexts);
  // An erasure leaves a dash for the name.
  const isOffered = useCan()('create', 'Reservation') && /[\p{L}\d]/u.test(name);
  const { data } = useReturnTrip(isOffered ? id : undefined);
  if (!isOffered) return null;
  const button = { variant: 'light', size: 'xs', component: PathLink } as const;
  return (
    <Group gap="xs" data-screen-only>
      <Button
        {...button}
        leftSection={<IconPlus size={14} aria-hidden />}
        to={`/reservations/new?again=${id}`}
      >
        {t.another}
      </Button>
      {data?.trip && (
        <Button
          {...button}
          leftSection={<IconArrowBackUp size={14} aria-hidden />}
          to={`/reservations/new?returnOf=${id}`}
        >
          {t.returnTrip}
        </Button>
      )}
    </Group>
  );
}
