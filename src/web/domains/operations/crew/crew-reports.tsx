import { Alert, Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { TROUBLE_WORDS } from '../../../../shared/operations/crew/words';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { type DayProps, useCrewOfDay } from './crew-of-day';
import { crewTexts } from './texts';

/** The day's scans and marks that the office should look into. */
export function CrewReports(props: DayProps): ReactNode {
  const { office: t } = useTexts(crewTexts);
  const words = useTexts(TROUBLE_WORDS);
  const format = useFormat();
  const reports = useCrewOfDay(props).data?.reports ?? [];
  return (
    reports.length > 0 && (
      <Alert color="red" title={t.reports}>
        {reports.map(({ id, reservationId, reference, name, run, outcome, at, timeZone }) => (
          <Text key={id}>
            <Anchor component={PathLink} to={`/reservations/${reservationId}`} c="inherit">
              {reference}
            </Anchor>{' '}
            ·{' '}
            {[name, run, format.time(localTimeAt(new Date(at), timeZone))]
              .filter(Boolean)
              .join(' · ')}
            : {words[outcome]}
          </Text>
        ))}
      </Alert>
    )
  );
}
