import { Radio, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { HOLD_MINUTES } from '../../../../shared/booking/reservations/states';
import { WALK_UP_HOURS } from '../../../../shared/offer/availability/reasons';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { END_OF_A_WORKING_DAY, type OptionEnd, OptionEndInputs, optionUntil } from './option-end';
import { reservationTexts } from './texts';

/** The way in which the desk takes a reservation. */
export interface WayValues {
  way: 'BOOK' | 'HOLD' | 'OPTION' | 'WALK_UP';
  optionEnd: OptionEnd;
  walkUp: { reason: string };
}

export const USUAL_WAY: WayValues = {
  way: 'BOOK',
  optionEnd: END_OF_A_WORKING_DAY,
  walkUp: { reason: '' },
};

export function wayInput({ way, optionEnd, walkUp }: WayValues): object {
  return {
    BOOK: { confirm: true },
    HOLD: {},
    OPTION: { optionUntil: optionUntil(optionEnd) },
    WALK_UP: { walkUp },
  }[way];
}

export function WayInputs<Values extends WayValues>(props: {
  form: RecordForm<Values>;
}): ReactElement {
  const form = props.form as unknown as RecordForm<WayValues>;
  const t = useTexts(reservationTexts);
  const can = useCan();
  const { way, optionEnd } = form.values;
  return (
    <>
      <Radio.Group label={t.way} {...form.getInputProps('way')}>
        <Stack gap="xs" mt={4}>
          <Radio value="BOOK" label={t.bookNow} />
          <Radio value="HOLD" label={t.holdOnly(HOLD_MINUTES)} description={t.holdHint} />
          {can('create', 'Option') && (
            <Radio value="OPTION" label={t.option.keep} description={t.option.hint} />
          )}
          {can('create', 'WalkUp') && (
            <Radio
              value="WALK_UP"
              label={t.walkUp.record}
              description={t.walkUp.hint(WALK_UP_HOURS)}
            />
          )}
        </Stack>
      </Radio.Group>
      {way === 'OPTION' && (
        <OptionEndInputs
          value={optionEnd}
          error={form.errors.optionUntil}
          onChange={(end) => {
            form.setFieldValue('optionEnd', end);
            form.clearFieldError('optionUntil');
          }}
        />
      )}
      {way === 'WALK_UP' && (
        <TextInput label={t.walkUp.reason} required {...form.getInputProps('walkUp.reason')} />
      )}
    </>
  );
}
