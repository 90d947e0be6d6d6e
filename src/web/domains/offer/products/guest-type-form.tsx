import { Select, Switch } from '@mantine/core';
import type { ReactElement } from 'react';
import { GUEST_TYPES, type GuestTypeCode } from '../../../../shared/offer/products/enums';
import { newGuestTypeInput } from '../../../../shared/offer/products/guest-types';
import { api, bodyOf } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from './guest-type-texts';
import type { GuestType } from './queries';

type Values = Omit<GuestType, 'id' | 'version'>;

/** What a new guest type starts from. */
const USUAL: Record<GuestTypeCode, Partial<Values> & { minAge: number }> = {
  ADULT: { minAge: 12 },
  YOUTH: { minAge: 12, maxAge: 17 },
  CHILD: { minAge: 3, maxAge: 11, needsAdult: true },
  INFANT: { minAge: 0, maxAge: 2, strategy: 'FREE', takesSeat: false, needsAdult: true },
  SENIOR: { minAge: 65 },
  STUDENT: { minAge: 12, maxAge: 25 },
};

function usual(type: GuestTypeCode): Values {
  const plain = {
    maxAge: null,
    minHeight: null,
    maxHeight: null,
    strategy: 'PER_PERSON',
    takesSeat: true,
    needsAdult: false,
  } as const;
  return { type, ...plain, ...USUAL[type] };
}

function valuesOf({ id, version, ...values }: GuestType): Values {
  return values;
}

interface GuestTypeFormProps {
  productId: string;
  guestType?: GuestType;
  /** The types that the product has already. */
  taken: GuestTypeCode[];
  readOnly: boolean;
}

export function GuestTypeForm(props: GuestTypeFormProps): ReactElement {
  const { productId, guestType, taken } = props;
  const t = useTexts(guestTypeTexts);
  const offered = GUEST_TYPES.filter((type) => type === guestType?.type || !taken.includes(type));
  const likeliest = (['ADULT', 'CHILD', 'INFANT'] as const).find((type) => offered.includes(type));

  const form = useRecordForm({
    schema: newGuestTypeInput,
    version: guestType?.version,
    initialValues: guestType ? valuesOf(guestType) : usual(likeliest ?? offered[0] ?? 'ADULT'),
    save: (body, { version }) =>
      bodyOf(
        guestType
          ? api.PUT('/api/v1/guest-types/{id}', {
              params: { path: { id: guestType.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products/{id}/guest-types', {
              params: { path: { id: productId } },
              body,
            }),
      ),
  });

  return (
    <Form form={form} readOnly={props.readOnly}>
      <Select
        label={t.fields.type}
        required
        allowDeselect={false}
        data={offered.map((value) => ({ value, label: t.types[value] }))}
        {...form.getInputProps('type')}
        onChange={(value) => {
          const type = value as GuestTypeCode;
          form.setValues(guestType ? { type } : usual(type));
        }}
      />
      <FieldRow>
        <IntegerInput label={t.fields.minAge} required {...form.getInputProps('minAge')} />
        <IntegerInput
          label={t.fields.maxAge}
          placeholder={t.noLimit}
          {...form.getInputProps('maxAge')}
        />
      </FieldRow>
      <FieldRow>
        <IntegerInput
          label={t.fields.minHeight}
          placeholder={t.noLimit}
          {...form.getInputProps('minHeight')}
        />
        <IntegerInput
          label={t.fields.maxHeight}
          placeholder={t.noLimit}
          {...form.getInputProps('maxHeight')}
        />
      </FieldRow>
      <Select
        label={t.fields.strategy}
        description={t.strategyHint}
        allowDeselect={false}
        data={optionsFrom(t.strategies)}
        {...form.getInputProps('strategy')}
      />
      <Switch
        label={t.fields.takesSeat}
        {...form.getInputProps('takesSeat', { type: 'checkbox' })}
      />
      <Switch
        label={t.fields.needsAdult}
        {...form.getInputProps('needsAdult', { type: 'checkbox' })}
      />
    </Form>
  );
}
