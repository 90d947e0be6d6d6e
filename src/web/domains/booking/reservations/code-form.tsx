import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import {
  type ChangeFormProps,
  Outcome,
  sendChange,
  useChangePreview,
  USUAL_OUTCOME,
} from './change-parts';
import { changeTexts } from './change-texts';

const TYPING_PAUSE = 300;

/** Gives a reservation one of the supplier's promo codes, or takes its code away. */
export function CodeForm({ reservation }: ChangeFormProps): ReactElement {
  const t = useTexts(changeTexts);
  const form = useRecordForm({
    schema: changeInput,
    version: reservation.version,
    initialValues: { promoCode: reservation.promoCode?.code ?? '', ...USUAL_OUTCOME },
    save: (input, attempt): Promise<unknown> =>
      sendChange(reservation.id, input, attempt, isTyping ? undefined : preview),
    onRefused: (): unknown => preview.refetch(),
  });
  const [promoCode] = useDebouncedValue(form.values.promoCode, TYPING_PAUSE);
  const isTyping: boolean = promoCode !== form.values.promoCode;
  const preview = useChangePreview(reservation, { promoCode });
  return (
    <Form form={form}>
      <TextInput
        label={t.promoCode}
        description={reservation.promoCode ? t.promoCodeRemoval : t.promoCodeHint}
        inputWrapperOrder={HINT_BELOW}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        data-autofocus
        {...form.getInputProps('promoCode')}
      />
      <Outcome form={form} reservation={reservation} preview={preview} />
    </Form>
  );
}
