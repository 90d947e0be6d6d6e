import { Alert, Checkbox, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { labelOf, useValueWording } from '../history';
import { useTexts } from '../language';
import { OldBesideNew } from './old-beside-new';
import { readingTexts } from './texts';
import type { Reading } from './use-reading';

function ChangesOf({ reading: { name, changes, wording } }: { reading: Reading }): ReactElement {
  const t = useTexts(readingTexts);
  const word = useValueWording({ inFull: true });
  const known = changes.flatMap((change) => {
    const worded = wording[change.field] ?? wording[change.field.split('.')[0] ?? ''];
    return worded ? [{ ...change, worded }] : [];
  });
  // As a fact, the version stands for details that are not listed. One listed change explains one edit.
  const hadSeveralEdits = changes.some(
    ({ field, before, after }) => field === 'version' && Number(after) - Number(before) > 1,
  );
  return (
    <Stack gap="xs">
      {name && <Text fw={650}>{name}</Text>}
      {known.map(({ field, worded, before, after }) => (
        <OldBesideNew
          key={field}
          label={labelOf(worded)}
          before={{ title: t.before, value: word(before, worded) }}
          after={{ title: t.now, value: word(after, worded) }}
        />
      ))}
      {known.length === 0 && <Text>{t.otherFields}</Text>}
      {known.length > 0 && hadSeveralEdits && <Text>{t.maybeOtherFields}</Text>}
    </Stack>
  );
}

interface Approval {
  /** What has changed, with a box to tick once it is read. Null if nothing has. */
  notice: ReactNode;
  /** There are changes that the user has not read, so nothing may be sent. */
  isHeld: boolean;
  untick: () => void;
}

export function useApproval(readings: readonly Reading[]): Approval {
  const t = useTexts(readingTexts);
  const [ticked, setTicked] = useState<string>();
  const changed = readings.filter(({ changes }) => changes.length > 0);
  // The tick is for these versions only, so a further change clears it.
  const versions = JSON.stringify(changed.map(({ id, version }) => [id, version]));
  const isHeld = changed.length > 0 && ticked !== versions;

  const notice = changed.length > 0 && (
    <>
      <Alert color="yellow" icon={<IconAlertTriangle aria-hidden />} title={t.changed} />
      {changed.map((reading) => (
        <ChangesOf key={reading.id} reading={reading} />
      ))}
      <Checkbox
        label={t.haveRead}
        checked={!isHeld}
        onChange={({ currentTarget }) => setTicked(currentTarget.checked ? versions : undefined)}
      />
    </>
  );
  return { notice: notice || null, isHeld, untick: () => setTicked(undefined) };
}
