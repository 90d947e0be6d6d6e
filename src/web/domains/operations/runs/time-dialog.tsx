import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { localTime } from '../../../../shared/fields';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { clockTime, partOn, type Run, type Timed, useBoard } from './board-context';
import { planTexts } from './texts';
import { saveOwnTime, saveStops, stopTimesOf } from './use-edits';

const timeInput = z.object({ time: localTime });

interface TimeFormProps {
  run: Run;
  timed: Timed;
  at: string;
  onClose: () => void;
}

function TimeForm({ run, timed: { partyId, stopKey }, at, onClose }: TimeFormProps): ReactElement {
  const t = useTexts(planTexts);
  const form = useRecordForm({
    schema: timeInput,
    version: run.version,
    initialValues: { time: clockTime(at, run.timeZone) },
    save: ({ time }, { version }) =>
      partyId
        ? saveOwnTime({ id: run.id, version }, partyId, time)
        : saveStops(
            { id: run.id, version },
            stopTimesOf(run).map((stop) => (stop.key === stopKey ? { ...stop, time } : stop)),
          ),
    done: null,
    onSaved: onClose,
  });
  return (
    <Form form={form} passing>
      <TimeInput label={t.stop.timeLabel} data-autofocus {...form.getInputProps('time')} />
    </Form>
  );
}

/** Asks for the time of a stop, or for a party's own. */
export function TimeDialog({
  timed,
  onClose,
}: Pick<TimeFormProps, 'timed' | 'onClose'>): ReactNode {
  const t = useTexts(planTexts);
  const { board, parties } = useBoard();
  const run = board.runs.find(({ id }) => id === timed.runId);
  const stop = run?.stops.find(({ key }) => key === timed.stopKey);
  const whole = parties.get(timed.partyId ?? '');
  const party = whole && partOn(whole, 'RIDE', timed.runId);
  const at = party?.plannedAt ?? stop?.at;
  if (!run || !at) return null;
  return (
    <Dialog
      opened
      size="xs"
      title={t.stop.timeOf(party?.name ?? stop?.name ?? t.noPlace)}
      onClose={onClose}
    >
      <TimeForm run={run} timed={timed} at={at} onClose={onClose} />
    </Dialog>
  );
}
