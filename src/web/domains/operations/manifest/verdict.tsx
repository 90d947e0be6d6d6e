import { Box, Button, Stack, Text } from '@mantine/core';
import {
  IconArrowsExchange,
  IconBan,
  IconCalendarX,
  IconCircleCheck,
  IconClockExclamation,
  IconHelpCircle,
  IconRepeat,
  IconUsers,
  IconUserX,
  type Icon,
} from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { Collect } from './collect';
import { EntryFlags } from './entry-row';
import classes from './manifest.module.css';
import { manifestTexts } from './texts';

type Result = Schemas['ScanResult'];
type Entry = Schemas['ManifestEntry'];

/** Green is only for a scan that lets the whole party in. */
const LOOKS: Record<Result['outcome'], [color: string, icon: Icon]> = {
  CHECKED_IN: ['green.7', IconCircleCheck],
  REST_CHECKED_IN: ['yellow.7', IconUsers],
  ALREADY_CHECKED_IN: ['yellow.7', IconRepeat],
  NO_SHOW: ['red.7', IconUserX],
  TOO_EARLY: ['blue.7', IconClockExclamation],
  TOO_LATE: ['blue.7', IconClockExclamation],
  OTHER_DAY: ['blue.7', IconCalendarX],
  OTHER_PRODUCT: ['blue.9', IconArrowsExchange],
  CANCELLED: ['red.7', IconBan],
  UNKNOWN: ['gray.7', IconHelpCircle],
};

/** The party, grouped by mark. Guests without a name are counted by their type. */
function Marks({ entry, admittedIds }: { entry: Entry; admittedIds: string[] }): ReactElement {
  const { marks } = useTexts(manifestTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();

  const groups = new Map<string, Map<string, number>>();
  for (const { id, name, type, attendance, attendanceAt } of entry.guests) {
    let heading = attendance === 'NO_SHOW' ? marks.noShow : marks.waiting;
    if (admittedIds.includes(id)) heading = marks.admitted;
    else if (attendance === 'CHECKED_IN' && attendanceAt)
      heading = marks.earlier(format.time(localTimeAt(new Date(attendanceAt), entry.timeZone)));
    const counts = groups.get(heading) ?? new Map<string, number>();
    const label = name ?? types[type];
    groups.set(heading, counts.set(label, (counts.get(label) ?? 0) + 1));
  }
  return (
    <div>
      {[...groups].map(([heading, counts]) => (
        <Text key={heading} size="md">
          <b>{heading}:</b>{' '}
          {[...counts]
            .map(([label, count]) => (count > 1 ? `${count} × ${label}` : label))
            .join(', ')}
        </Text>
      ))}
    </div>
  );
}

/** A scan's result is not read again, so it follows what is collected by itself. */
function Flags({
  entry: scanned,
  onCollected,
}: {
  entry: Entry;
  onCollected: () => void;
}): ReactElement {
  const [due, setDue] = useState<number>();
  const { toCollect } = scanned;
  const entry =
    due === undefined || !toCollect
      ? scanned
      : {
          ...scanned,
          balanceOpen: due > 0,
          toCollect: due > 0 ? { ...toCollect, amount: due } : null,
        };
  return (
    <>
      <EntryFlags entry={entry} />
      <Collect
        entry={entry}
        onDue={(amount) => {
          setDue(amount);
          if (amount === 0) onCollected();
        }}
      />
    </>
  );
}

export function Verdict({
  result: { outcome, entry, admittedIds },
  onInsist,
  onCollected,
}: {
  result: Result;
  /** Checks the party in although it is early or late. */
  onInsist: () => void;
  /** Nothing is left to pay, and the buttons that had the focus are going. */
  onCollected: () => void;
}): ReactElement {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const [color, Picture] = LOOKS[outcome];
  const hadMarks = entry?.guests.some(
    ({ id, attendance }) => attendance && !admittedIds.includes(id),
  );
  return (
    <Stack gap="xs">
      <Box className={classes.verdict} bg={color}>
        <Picture size={56} aria-hidden />
        <div>
          <strong>{t.outcomes[outcome]}</strong>
          {entry && (
            <>
              <div>
                {entry.name} · {words.guestCount(entry.guests.length)}
              </div>
              <div>
                {format.date(entry.date)}, {format.time(entry.time)}
              </div>
              {entry.pickUpAt && (
                <div>
                  {format.time(localTimeAt(new Date(entry.pickUpAt), entry.timeZone))} ·{' '}
                  {entry.pickUp?.place.name ?? entry.hotel}
                </div>
              )}
            </>
          )}
        </div>
      </Box>
      {entry && hadMarks && <Marks entry={entry} admittedIds={admittedIds} />}
      {entry && (
        <Text fw={550}>
          {[
            entry.reference,
            entry.product.name,
            entry.package.name,
            ...entry.extras.map(({ name, quantity }) => `${quantity} × ${name}`),
          ].join(' · ')}
        </Text>
      )}
      {entry && outcome !== 'CANCELLED' && (
        <Flags key={entry.id} entry={entry} onCollected={onCollected} />
      )}
      {entry?.note && <WrittenText>{entry.note}</WrittenText>}
      {(outcome === 'TOO_EARLY' || outcome === 'TOO_LATE') && (
        <Button variant="default" onClick={onInsist}>
          {t.insist}
        </Button>
      )}
      {entry && hadMarks && outcome !== 'CANCELLED' && (
        <Button
          variant="default"
          component={PathLink}
          to={`/manifest?date=${entry.date}&productId=${entry.product.id}&q=%23${entry.reference}`}
        >
          {t.changeMarks}
        </Button>
      )}
    </Stack>
  );
}
