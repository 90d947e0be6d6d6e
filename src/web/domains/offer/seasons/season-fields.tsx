import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { DateRange } from '../../../../shared/dates';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { useTexts } from '../../../kit/language';
import type { Column } from '../../../kit/list/data-table';
import { useFormat } from '../../../kit/use-format';
import { contractTexts } from './texts';

interface Season extends DateRange {
  name: string;
  priority: number;
}

export function seasonValues(contract: Season | undefined): Season {
  const { name = '', startDate = '', endDate = '', priority = 0 } = contract ?? {};
  return { name, startDate, endDate, priority };
}

export function useSeasonColumns(): Column<Season>[] {
  const { fields } = useTexts(contractTexts);
  const format = useFormat();
  return [
    {
      title: fields.name,
      render: ({ name }) => name,
      detail: ({ priority }) => `${fields.priority} ${priority}`,
    },
    { title: fields.startDate, render: ({ startDate }) => format.date(startDate) },
    { title: fields.endDate, render: ({ endDate }) => format.date(endDate) },
  ];
}

export function SeasonDates<Values extends DateRange>({
  form,
}: {
  form: RecordForm<Values>;
}): ReactElement {
  const { fields } = useTexts(contractTexts);
  return (
    <FieldRow>
      <DateInput label={fields.startDate} required {...form.getInputProps('startDate')} />
      <DateInput
        label={fields.endDate}
        required
        minDate={form.values.startDate}
        {...form.getInputProps('endDate')}
      />
    </FieldRow>
  );
}

export function SeasonFields<Values extends Season>({
  form,
}: {
  form: RecordForm<Values>;
}): ReactElement {
  const t = useTexts(contractTexts);
  return (
    <>
      <FieldRow>
        <TextInput label={t.fields.name} required data-autofocus {...form.getInputProps('name')} />
        <IntegerInput
          label={t.fields.priority}
          description={t.priorityHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('priority')}
        />
      </FieldRow>
      <SeasonDates form={form} />
    </>
  );
}
