import { Box, Divider, Group, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { ABSENCE_KINDS, isCrew } from '../../../../shared/resource-kinds';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { AddRow } from '../products/section-form';
import { ZoneInput } from '../../../kit/inputs/zone-input';
import { resourceTexts } from './texts';
import type { ResourceValues } from './values';

export function AbsenceInputs({ form }: { form: RecordForm<ResourceValues> }): ReactElement {
  const { fields, causes, absence: t } = useTexts(resourceTexts);
  const { kind, absences } = form.values;

  function add(): void {
    form.insertListItem('absences', {
      kind: isCrew(kind) ? 'DAY_OFF' : 'OUT_OF_SERVICE',
      ...{ startDate: null, startTime: null, endDate: null, endTime: null, note: '' },
    });
  }

  return (
    <>
      {absences.map((_absence, index) => {
        const input = (name: string) => form.getInputProps(`absences.${index}.${name}`);
        return (
          <Group
            key={index}
            role="group"
            aria-label={t.nth(index + 1)}
            align="flex-start"
            wrap="nowrap"
            gap={4}
          >
            <Stack gap="sm" flex={1} miw={0}>
              <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
                <DateInput label={t.startDate} required {...input('startDate')} />
                <TimeInput label={t.startTime} placeholder={t.wholeDay} {...input('startTime')} />
                <DateInput label={t.endDate} {...input('endDate')} />
                <TimeInput label={t.endTime} placeholder={t.wholeDay} {...input('endTime')} />
              </SimpleGrid>
              <FieldRow>
                <Select
                  label={t.kind}
                  allowDeselect={false}
                  data={ABSENCE_KINDS.map((value) => ({ value, label: causes[value] }))}
                  {...input('kind')}
                />
                <TextInput label={t.note} autoComplete="off" {...input('note')} />
              </FieldRow>
              <Divider />
            </Stack>
            <Box mt={28}>
              <OrderButtons
                name={t.nth(index + 1)}
                index={0}
                count={1}
                onRemove={() => form.removeListItem('absences', index)}
              />
            </Box>
          </Group>
        );
      })}
      <AddRow onClick={add}>{t.add}</AddRow>
      <WeekdayInput label={fields.weeklyDaysOff} {...form.getInputProps('weeklyDaysOff')} />
      <ZoneInput label={fields.timeZone} maw={320} {...form.getInputProps('timeZone')} />
    </>
  );
}
