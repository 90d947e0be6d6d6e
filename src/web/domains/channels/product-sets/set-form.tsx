import { Divider, Switch, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { setContent, setFields } from '../../../../shared/channels/product-sets/schemas';
import { LOCALES } from '../../../../shared/language';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { ContentEditor } from '../../../kit/content/content-editor';
import { contentTexts } from '../../../kit/content/texts';
import { useContentHistory, useContentLabels, useContentValues } from '../../../kit/content/values';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { coded, type HistoryWording } from '../../../kit/history';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { destinationSource } from '../../catalogue/destinations/source';
import { categorySource } from '../../catalogue/dictionaries/sources';
import { productTexts } from '../../offer/products/texts';
import { LocalesInput } from '../websites/parts';
import { setTexts } from './texts';

export function useSetWording(): HistoryWording {
  const { fields, happened } = useTexts(setTexts);
  return {
    fields: {
      ...useContentHistory(setContent),
      ...fields,
      locales: coded(fields.locales, useTexts(contentTexts).locales),
    },
    actions: { ...useTexts(productTexts).happened, ...happened },
  };
}

export function SetForm({ set }: { set?: Schemas['ProductSet'] }): ReactElement {
  const t = useTexts(setTexts);
  const navigate = useNavigate();
  const {
    code = '',
    autoUpdate = false,
    minCount = 1,
    maxCount = 8,
    ordinal = 0,
    locales = [...LOCALES],
  } = set ?? {};
  const form = useRecordForm({
    schema: setFields,
    version: set?.version,
    initialValues: {
      ...useContentValues(setContent, set),
      ...{ code, autoUpdate, minCount, maxCount, ordinal, locales },
      destinationId: set?.destination?.id ?? null,
      categoryId: set?.category?.id ?? null,
    },
    labelOf: useContentLabels(setContent, {
      ...t.fields,
      destinationId: t.fields.destination,
      categoryId: t.fields.category,
    }),
    save: (body, { version }) =>
      bodyOf(
        set
          ? api.PUT('/api/v1/product-sets/{id}', {
              params: { path: { id: set.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/product-sets', { body }),
      ),
    onSaved: ({ id }) => set ?? navigate({ to: `/product-set/${id}/item` }),
  });
  return (
    <Form form={form}>
      <ContentEditor form={form} fields={setContent} record={set} />
      <Divider />
      <FieldRow>
        <TextInput label={t.fields.code} required {...form.getInputProps('code')} />
        <IntegerInput label={t.fields.ordinal} required {...form.getInputProps('ordinal')} />
      </FieldRow>
      <FieldRow>
        <Picker
          label={t.fields.destination}
          placeholder={t.any}
          clearable
          source={destinationSource}
          preset={set?.destination}
          {...form.getInputProps('destinationId')}
        />
        <Picker
          label={t.fields.category}
          placeholder={t.any}
          clearable
          source={categorySource}
          preset={set?.category}
          {...form.getInputProps('categoryId')}
        />
      </FieldRow>
      <Switch
        label={t.fields.autoUpdate}
        description={t.autoHint}
        {...form.getInputProps('autoUpdate', { type: 'checkbox' })}
      />
      <FieldRow>
        <IntegerInput
          label={t.fields.minCount}
          required
          description={t.minHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('minCount')}
        />
        <IntegerInput label={t.fields.maxCount} required {...form.getInputProps('maxCount')} />
      </FieldRow>
      <LocalesInput
        label={t.fields.locales}
        description={t.localesHint}
        {...form.getInputProps('locales')}
      />
    </Form>
  );
}
