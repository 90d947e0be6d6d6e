import { type ComboboxItem, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { localDateAt } from '../../../../shared/dates';
import { CARRIERS_OF } from '../../../../shared/operations/runs/day';
import { newRunInput, runInput } from '../../../../shared/operations/runs/schemas';
import type { ResourceKind } from '../../../../shared/resource-kinds';
import type { RunKind } from '../../../../shared/run-kinds';
import { api, bodyOf } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import { FieldRow, Form } from '../../../kit/form/form';
import { type RecordForm, useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import {
  clockTime,
  departuresOf,
  idsOf,
  type Party,
  type Run,
  useBoard,
  useClock,
} from './board-context';
import { planTexts } from './texts';

type Values = {
  name: string;
  carrierId: string | null;
  driverId: string | null;
  guideId: string | null;
};

interface CrewInputsProps {
  form: Pick<RecordForm<Values>, 'getInputProps'>;
  kind: RunKind;
  /** When the run is out, as far as is known. */
  during: Pick<Run, 'startsAt' | 'endsAt'> & { id?: string };
}

/** Whatever is taken says why, and can still be chosen: the run's end may be about to change. */
function CrewInputs({ form, kind, during }: CrewInputsProps): ReactElement {
  const t = useTexts(planTexts);
  const { board } = useBoard();

  function select(path: keyof Values, label: string, kinds: ResourceKind[]): ReactElement {
    const input = form.getInputProps(path);
    const options = board.resources
      .filter(({ id, kind: own, active }) => kinds.includes(own) && (active || id === input.value))
      .map(({ id, name, capacity, languages, busy }): ComboboxItem => {
        const clash = busy.find(
          ({ from, until, runId }) =>
            runId !== during.id &&
            (from < during.endsAt || from <= during.startsAt) &&
            until > during.startsAt,
        );
        const facts = [
          name,
          capacity && t.run.places(capacity),
          path === 'guideId' && languages.join(' ').toUpperCase(),
          clash && t.run.busy[clash.cause],
        ];
        return { value: id, label: facts.filter(Boolean).join(' · ') };
      });
    return (
      <Select
        label={label}
        placeholder={t.run.none}
        data={options}
        clearable
        searchable
        {...input}
      />
    );
  }

  return (
    <>
      {select('carrierId', t.run.carrier[kind], CARRIERS_OF[kind])}
      {select('driverId', t.run.driver, ['DRIVER'])}
      {select('guideId', t.run.guide, ['GUIDE'])}
      <TextInput label={t.run.name} description={t.run.nameHint} {...form.getInputProps('name')} />
    </>
  );
}

export function NewRunForm({
  boarding,
  shown,
}: {
  boarding: Party[];
  shown: string | undefined;
}): ReactElement {
  const t = useTexts(planTexts);
  const clock = useClock();
  const { board, kind } = useBoard();
  const { date, organizationId } = board;
  const departures = departuresOf(board);
  const first = boarding[0]?.startsAt ?? shown ?? departures[0]?.startsAt ?? '';
  const form = useRecordForm<Values & { departsAt: string }, typeof newRunInput, unknown>({
    schema: newRunInput,
    initialValues: { name: '', carrierId: null, driverId: null, guideId: null, departsAt: first },
    toInput: (values) => ({
      ...values,
      date,
      organizationId,
      kind,
      ...idsOf(boarding),
    }),
    save: (body) => bodyOf(api.POST('/api/v1/runs', { body })),
  });
  const { departsAt } = form.values;
  return (
    <Form form={form}>
      {boarding.length === 0 && departures.length > 1 && (
        <Select
          label={t.departure}
          allowDeselect={false}
          data={departures.map(({ startsAt, timeZone }) => ({
            value: startsAt,
            label: clock(startsAt, timeZone),
          }))}
          {...form.getInputProps('departsAt')}
        />
      )}
      <CrewInputs form={form} kind={kind} during={{ startsAt: departsAt, endsAt: departsAt }} />
    </Form>
  );
}

const runFields = runInput.omit({ version: true });

export function RunForm({ run, onRemoved }: { run: Run; onRemoved: () => void }): ReactElement {
  const t = useTexts(planTexts);
  const { resources } = useBoard();
  const { id, carrierId, driverId, guideId, endsAt, timeZone } = run;
  const path = { id };
  const form = useRecordForm({
    schema: runFields,
    version: run.version,
    initialValues: {
      name: run.name === resources.get(carrierId)?.name ? '' : run.name,
      ...{ carrierId, driverId, guideId },
      end: { date: localDateAt(new Date(endsAt), timeZone), time: clockTime(endsAt, timeZone) },
    },
    save: (input, { version }) =>
      bodyOf(api.PUT('/api/v1/runs/{id}', { params: { path }, body: { ...input, version } })),
  });
  return (
    <Form
      form={form}
      actions={
        <DeleteButton
          name={run.name}
          remove={() =>
            api.DELETE('/api/v1/runs/{id}', { params: { path, query: { version: run.version } } })
          }
          onDeleted={() => {
            form.resetDirty();
            onRemoved();
          }}
        />
      }
    >
      <CrewInputs form={form} kind={run.kind} during={run} />
      <FieldRow>
        <DateInput label={t.run.endDate} {...form.getInputProps('end.date')} />
        <TimeInput label={t.run.endTime} {...form.getInputProps('end.time')} />
      </FieldRow>
    </Form>
  );
}
