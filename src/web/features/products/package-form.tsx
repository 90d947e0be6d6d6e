import { Switch, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { newPackageInput } from '../../../shared/features/products/packages';
import { api, bodyOf } from '../../api/client';
import { FieldRow, Form } from '../../kit/form/form';
import { useRecordForm } from '../../kit/form/use-record-form';
import { DurationInput } from '../../kit/inputs/duration-input';
import { IntegerInput } from '../../kit/inputs/integer-input';
import { useTexts } from '../../kit/language';
import { packageTexts } from './package-texts';
import type { Package } from './queries';

interface PackageFormProps {
  productId: string;
  item?: Package;
  nextOrdinal: number;
  readOnly: boolean;
}

export function PackageForm(props: PackageFormProps): ReactElement {
  const { productId, item } = props;
  const t = useTexts(packageTexts);
  const form = useRecordForm({
    schema: newPackageInput,
    version: item?.version,
    initialValues: {
      name: item?.name ?? '',
      code: item?.code ?? '',
      type: item?.type ?? 'PRIMARY',
      ordinal: item?.ordinal ?? props.nextOrdinal,
      durationMinutes: item?.durationMinutes ?? null,
      sharedQuota: item?.sharedQuota ?? false,
    },
    save: (body, { version }) =>
      bodyOf(
        item
          ? api.PUT('/api/v1/packages/{id}', {
              params: { path: { id: item.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products/{id}/packages', {
              params: { path: { id: productId } },
              body,
            }),
      ),
  });

  return (
    <Form form={form} readOnly={props.readOnly}>
      <TextInput label={t.fields.name} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t.fields.code} required {...form.getInputProps('code')} />
      <FieldRow>
        <DurationInput
          label={t.fields.durationMinutes}
          {...form.getInputProps('durationMinutes')}
        />
        <IntegerInput
          label={t.fields.ordinal}
          description={t.ordinalHint}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.getInputProps('ordinal')}
        />
      </FieldRow>
      <Switch
        label={t.fields.sharedQuota}
        description={t.sharedHint}
        {...form.getInputProps('sharedQuota', { type: 'checkbox' })}
      />
    </Form>
  );
}
