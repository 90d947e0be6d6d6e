import type { ReactElement } from 'react';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { DurationInput } from '../../../kit/inputs/duration-input';
import { InputList } from '../../../kit/inputs/input-list';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { quotaTexts } from '../quota/texts';
import { templateTexts } from './texts';
import type { TemplateValues } from './values';

export function ScheduleInputs({ form }: { form: RecordForm<TemplateValues> }): ReactElement {
  const t = useTexts(templateTexts);
  const quota = useTexts(quotaTexts);
  const { template } = form.values;
  const isTransfer = template === 'TRANSFER';

  return (
    <>
      <WeekdayInput label={quota.fields.weekdays} {...form.getInputProps('weekdays')} />
      {template === 'TOUR' ? (
        <InputList
          form={form}
          path="startTimes"
          label={quota.fields.startTimes}
          required
          addLabel={quota.addTime}
          nameOf={quota.startTime}
          input={(input) => <TimeInput w={120} {...input} />}
        />
      ) : (
        <FieldRow>
          <TimeInput
            label={isTransfer ? t.firstPickUp : quota.opens}
            required
            {...form.getInputProps('openingHours.opens')}
          />
          <TimeInput
            label={isTransfer ? t.lastPickUp : quota.closes}
            required
            {...form.getInputProps('openingHours.closes')}
          />
        </FieldRow>
      )}
      <FieldRow>
        {template !== 'TICKET' && (
          <DurationInput
            label={isTransfer ? t.drive : t.duration}
            required
            {...form.getInputProps('durationMinutes')}
          />
        )}
        {template === 'TOUR' && (
          <IntegerInput label={t.seats} required {...form.getInputProps('capacity')} />
        )}
        {template === 'TICKET' && (
          <IntegerInput
            label={t.guestsInADay}
            placeholder={t.noLimit}
            {...form.getInputProps('capacity')}
          />
        )}
        <DateInput label={t.endDate} required {...form.getInputProps('endDate')} />
      </FieldRow>
    </>
  );
}
