import { Box, Button, CloseButton, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAlertTriangle, IconCamera, IconCircleCheck } from '@tabler/icons-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { Camera } from '../manifest/camera';
import manifestClasses from '../manifest/manifest.module.css';
import { manifestTexts } from '../manifest/texts';
import { isScannable, partiesOf, type Scanned, scanVoucher, type ShownRun } from './marks';
import { PartyFlags } from './party-row';
import { crewTexts } from './texts';

/** Green is only for a scan that lets the whole party in. */
const COLORS: Record<Scanned['outcome'], string> = {
  CHECKED_IN: 'green.7',
  REST_CHECKED_IN: 'yellow.7',
  ALREADY_CHECKED_IN: 'yellow.7',
  NO_SHOW: 'red.7',
  TOO_EARLY: 'blue.7',
  TOO_LATE: 'blue.7',
  OTHER_DAY: 'blue.7',
  NOT_LISTED: 'red.7',
  UNKNOWN: 'gray.7',
};

const MISTIMED: Scanned['outcome'][] = ['OTHER_DAY', 'TOO_EARLY', 'TOO_LATE'];

interface VerdictProps {
  scanned: Scanned;
  runs: ShownRun[];
  onInsist: () => void;
}

function Verdict({ scanned: { outcome, partyId }, runs, onInsist }: VerdictProps): ReactElement {
  const t = useTexts(crewTexts);
  const manifest = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const run = runs.find((each) => partiesOf(each).some(({ id }) => id === partyId));
  const party = run && partiesOf(run).find(({ id }) => id === partyId);
  const since = party?.guests.find(({ attendance }) => attendance === 'CHECKED_IN')?.attendanceAt;
  const Picture = outcome === 'CHECKED_IN' ? IconCircleCheck : IconAlertTriangle;
  return (
    <Stack gap="xs">
      <Box className={manifestClasses.verdict} bg={COLORS[outcome]}>
        <Picture size={48} aria-hidden />
        <div>
          <strong>{outcome === 'NOT_LISTED' ? t.notListed : manifest.outcomes[outcome]}</strong>
          {party && `${party.name} · ${words.guestCount(party.guests.length)}`}
          {run && MISTIMED.includes(outcome) && (
            <div>
              {format.date(run.date)} ·{' '}
              {t.departs(format.time(localTimeAt(new Date(run.departsAt), run.timeZone)))}
            </div>
          )}
          {run && since && outcome === 'ALREADY_CHECKED_IN' && (
            <div>
              {manifest.marks.earlier(format.time(localTimeAt(new Date(since), run.timeZone)))}
            </div>
          )}
        </div>
      </Box>
      {outcome === 'NOT_LISTED' && <Text>{t.notListedHint}</Text>}
      {party && <PartyFlags party={party} />}
      {(outcome === 'TOO_EARLY' || outcome === 'TOO_LATE') && (
        <Button variant="default" h={44} onClick={onInsist}>
          {manifest.insist}
        </Button>
      )}
    </Stack>
  );
}

interface ScannerProps {
  runs: ShownRun[];
  search: string;
  onSearch: (search: string) => void;
}

/** A voucher's code checks its party in, and so does a reseller's. Any other reference only finds the party to tap. */
export function Scanner({ runs, search, onSearch }: ScannerProps): ReactElement {
  const t = useTexts(crewTexts);
  const manifest = useTexts(manifestTexts);
  const [usesCamera, { toggle }] = useDisclosure();
  const [scanned, setScanned] = useState<Scanned>();

  async function scan(code: string, anyTime?: boolean): Promise<void> {
    const result = await scanVoucher(code, anyTime);
    setScanned(result);
    if ('vibrate' in navigator)
      navigator.vibrate(result.outcome === 'CHECKED_IN' ? 80 : [200, 100, 200]);
  }

  /** The last result is not about the guest who is looked for next. */
  function searchFor(text: string): void {
    setScanned(undefined);
    onSearch(text);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isScannable(search, runs)) return setScanned(undefined);
    void scan(search);
    onSearch('');
  }

  return (
    <Paper p="md">
      <Stack gap="sm">
        <div role="status" aria-live="assertive" aria-label={t.scanResult} hidden={!scanned}>
          {scanned && (
            <Verdict scanned={scanned} runs={runs} onInsist={() => void scan(scanned.code, true)} />
          )}
        </div>
        {usesCamera && <Camera onCode={(code) => void scan(code)} />}
        <Button
          size="md"
          h={48}
          variant={usesCamera ? 'default' : 'filled'}
          leftSection={<IconCamera size={20} aria-hidden />}
          onClick={() => {
            if (!usesCamera) setScanned(undefined);
            toggle();
          }}
        >
          {usesCamera ? manifest.cameraOff : manifest.scan}
        </Button>
        <form onSubmit={submit}>
          <TextInput
            size="lg"
            aria-label={manifest.find}
            placeholder={manifest.find}
            autoCorrect="off"
            autoComplete="off"
            spellCheck={false}
            enterKeyHint="search"
            value={search}
            onChange={({ currentTarget }) => searchFor(currentTarget.value)}
            rightSection={
              search && <CloseButton aria-label={t.clear} onClick={() => onSearch('')} />
            }
          />
        </form>
      </Stack>
    </Paper>
  );
}
