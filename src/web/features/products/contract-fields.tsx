import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { FieldRow } from '../../kit/form/form';
import type { RecordForm } from '../../kit/form/use-record-form';
import { DateInput } from '../../kit/inputs/date-input';
import { IntegerInput } from '../../kit/inputs/integer-input';
import { useTexts } from '../../kit/language';
import type { Column } from '../../kit/list/data-table';
import { useFormat } from '../../kit/use-format';
import { contractTexts } from './contract-texts';

interface Season {
  name: string;
  startDate: string;
  endDate: string;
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
    { title: fields.name, render: ({ name }) => name },
    { title: fields.startDate, render: ({ startDate }) => format.date(startDate) },
    { title: fields.endDate, render: ({ endDate }) => format.date(endDate) },
    { title: fields.priority, secondary: true, render: ({ priority }) => priority },
  ];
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
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.getInputProps('priority')}
        />
      </FieldRow>
      <FieldRow>
        <DateInput label={t.fields.startDate} required {...form.getInputProps('startDate')} />
        <DateInput
          label={t.fields.endDate}
          required
          minDate={form.values.startDate}
          {...form.getInputProps('endDate')}
        />
      </FieldRow>
    </>
  );
}
