import { Select, Switch, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Locale } from '../../../../shared/language';
import { packageContent, packageFormInput } from '../../../../shared/offer/products/packages';
import { api, bodyOf } from '../../../api/client';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DurationInput } from '../../../kit/inputs/duration-input';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { packageTexts } from './package-texts';
import type { Package } from './queries';

interface PackageFormProps {
  productId: string;
  item?: Package;
  /** That of the product, in which a new package starts. */
  contentLanguage: Locale;
  nextOrdinal: number;
  readOnly: boolean;
}

export function PackageForm(props: PackageFormProps): ReactElement {
  const { productId, item } = props;
  const t = useTexts(packageTexts);
  const form = useRecordForm({
    schema: packageFormInput,
    version: item?.version,
    initialValues: {
      ...useContentValues(
        packageContent,
        item ?? { contentLanguage: props.contentLanguage, content: {} },
      ),
      code: item?.code ?? '',
      type: item?.type ?? 'PRIMARY',
      ordinal: item?.ordinal ?? props.nextOrdinal,
      durationMinutes: item?.durationMinutes ?? null,
      sharedQuota: item?.sharedQuota ?? false,
    },
    toInput: (values) => ({
      ...values,
      sharedQuota: values.type === 'PRIMARY' && values.sharedQuota,
    }),
    labelOf: useContentLabels(packageContent, t.fields),
    save(input, { version }) {
      const body = { ...input, name: input.content[input.contentLanguage]?.name ?? '' };
      return bodyOf(
        item
          ? api.PUT('/api/v1/packages/{id}', {
              params: { path: { id: item.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products/{id}/packages', {
              params: { path: { id: productId } },
              body,
            }),
      );
    },
  });

  return (
    <Form form={form} readOnly={props.readOnly}>
      <ContentEditor form={form} fields={packageContent} record={item} />
      <TextInput label={t.fields.code} required {...form.getInputProps('code')} />
      <Select
        label={t.fields.type}
        description={t.typeHints[form.values.type]}
        inputWrapperOrder={HINT_BELOW}
        allowDeselect={false}
        data={optionsFrom(t.types)}
        {...form.getInputProps('type')}
      />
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
      {form.values.type === 'PRIMARY' && (
        <Switch
          label={t.fields.sharedQuota}
          description={t.sharedHint}
          {...form.getInputProps('sharedQuota', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}
