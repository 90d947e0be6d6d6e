import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconId } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import { FILING_ZONE } from '../../../../shared/operations/uetds/schemas';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { type DayOf, useFilingDay } from './filing-day';
import { StateBadge } from './state-badge';
import { uetdsTexts } from './texts';

/** What the evening plan shows of the filings. */

const MOST_NAMED = 4;

function useBoardsDay({ date, organizationId }: DayOf): {
  day: ReturnType<typeof useFilingDay>['data'];
  path: string;
} {
  const { organization } = useMe();
  const query = new URLSearchParams({ date, ...(!organization && { organizationId }) });
  return { day: useFilingDay({ organizationId, date }).data, path: `/uetds?${query}` };
}

export function FilingsLink({ board }: { board: DayOf }): ReactNode {
  const { day, path } = useBoardsDay(board);
  const maySwitchOn = useCan()('update', 'FilingSettings');
  return (
    day &&
    (day.mode !== 'OFF' || maySwitchOn) && (
      <Button
        component={PathLink}
        to={path}
        variant="default"
        leftSection={<IconId size={16} aria-hidden />}
      >
        U-ETDS
      </Button>
    )
  );
}

export function RunFiling({ board, runId }: { board: DayOf; runId: string }): ReactNode {
  const t = useTexts(uetdsTexts);
  const format = useFormat();
  const { day, path } = useBoardsDay(board);
  const filing = day?.filings.find((each) => each.runId === runId);
  if (!day || !filing) return null;
  const lacking = filing.passengers.filter((each) => each.missing.length > 0 && !each.isNoShow);
  const missing = [
    ...filing.missing.map((gap) => t.lacks[gap]),
    ...filing.crew.filter((member) => member.missing.length > 0).map(({ name }) => name),
    ...[...groupedBy(lacking, ({ reservationId }) => reservationId).values()].map(
      ([first, ...others]) => `${first?.name}${others.length > 0 ? ` +${others.length}` : ''}`,
    ),
  ];
  const more = missing.length - MOST_NAMED;
  const time = format.time(localTimeAt(new Date(filing.dueAt), FILING_ZONE));
  return (
    <div>
      <Group gap={6}>
        <Anchor component={PathLink} to={path} size="xs" aria-label={`U-ETDS: ${filing.name}`}>
          U-ETDS
        </Anchor>
        <StateBadge filing={filing} mode={day.mode} />
        <Text size="xs" c="dimmed">
          {filing.isLate ? t.late(time) : t.due(time)}
        </Text>
      </Group>
      {missing.length > 0 && (
        <Text size="xs" c="dimmed">
          {t.missing}: {missing.slice(0, MOST_NAMED).join(', ')} {more > 0 && t.andMore(more)}
        </Text>
      )}
    </div>
  );
}
