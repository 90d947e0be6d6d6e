import { MultiSelect } from '@mantine/core';
import { IconLicense } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { licenseRuleInput } from '../../../../shared/suppliers/documents/schemas';
import {
  LICENSE_TYPES,
  NON_COMMERCIAL_LICENSES,
} from '../../../../shared/suppliers/organizations/enums';
import { id } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { foldedSearch } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { categorySource, lineOf } from '../../catalogue/dictionaries/sources';
import { documentTexts } from './texts';

const schema = licenseRuleInput.extend({ id });

function RuleForm({
  rule,
  readOnly,
}: {
  rule?: Schemas['LicenseRule'];
  readOnly: boolean;
}): ReactElement {
  const { rules: t, kinds } = useTexts(documentTexts);
  const form = useRecordForm({
    schema,
    initialValues: { id: rule?.id ?? null, types: rule?.types ?? [] },
    save: ({ id: categoryId, types }) =>
      api.PUT('/api/v1/license-rules/{id}', {
        params: { path: { id: categoryId } },
        body: { types },
      }),
  });
  const options = LICENSE_TYPES.map((value) => ({
    value,
    label: kinds[value] ?? '',
    disabled: NON_COMMERCIAL_LICENSES.includes(value),
  }));
  return (
    <Form form={form} readOnly={readOnly}>
      {!rule && (
        <Picker
          label={t.category}
          required
          source={categorySource}
          describe={lineOf}
          {...form.getInputProps('id')}
        />
      )}
      <MultiSelect
        searchable
        filter={foldedSearch}
        label={t.types}
        description={t.hint}
        data={options}
        {...form.getInputProps('types')}
      />
    </Form>
  );
}

export function LicenseRules(): ReactElement {
  const { rules: t, kinds } = useTexts(documentTexts);
  const query = useQuery({
    queryKey: ['license-rules', useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/license-rules')),
  });
  return (
    <Parts
      subject="LicenseRule"
      param="rule"
      icon={IconLicense}
      texts={t}
      query={query}
      nameOf={({ name }) => name}
      columns={[
        { title: t.category, render: ({ name }) => name },
        {
          title: t.types,
          render: ({ types }) => types.map((type) => kinds[type]).join(', ') || t.noneNeeded,
        },
      ]}
      remove={(rule) =>
        api.DELETE('/api/v1/license-rules/{id}', { params: { path: { id: rule.id } } })
      }
      form={(rule, readOnly) => <RuleForm rule={rule} readOnly={readOnly} />}
    />
  );
}
