import { MultiSelect, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { GUIDE_TYPES, guideFields } from '../../../../shared/offer/products/guides';
import { api, bodyOf } from '../../../api/client';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { inputTexts } from '../../../kit/inputs/input-texts';
import { foldedSearch, optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { useLanguageOptions } from './language-options';
import type { Product } from './queries';
import { AddRow, InputRow, SectionForm } from './section-form';
import { sectionTexts } from './section-texts';

export function GuidesSection({ product }: { product: Product }): ReactElement {
  const t = useTexts(sectionTexts).guides;
  const { nothingFound } = useTexts(inputTexts);
  const form = useRecordForm({
    schema: guideFields,
    version: product.version,
    initialValues: { guides: product.guides },
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/products/{id}/guides', {
          params: { path: { id: product.id } },
          body: { ...input, version },
        }),
      ),
  });
  const { guides } = form.values;
  const nextType = GUIDE_TYPES.find((type) => !guides.some((each) => each.type === type));
  const options = useLanguageOptions(product.guides.flatMap(({ languages }) => languages));

  return (
    <SectionForm texts={t} form={form}>
      {guides.map((_guide, index) => (
        <InputRow
          key={index}
          name={t.nth(index + 1)}
          onRemove={() => form.removeListItem('guides', index)}
        >
          <Select
            label={t.type}
            required
            allowDeselect={false}
            data={optionsFrom(t.types)}
            {...form.getInputProps(`guides.${index}.type`)}
          />
          <MultiSelect
            label={t.languages}
            required
            searchable
            selectFirstOptionOnChange
            filter={foldedSearch}
            nothingFoundMessage={nothingFound}
            comboboxProps={{ keepMounted: false }}
            data={options}
            {...form.getInputProps(`guides.${index}.languages`)}
          />
        </InputRow>
      ))}
      {nextType && (
        <AddRow onClick={() => form.insertListItem('guides', { type: nextType, languages: [] })}>
          {t.add}
        </AddRow>
      )}
    </SectionForm>
  );
}
