import { Fieldset, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { type FilingRoute, routeFields } from '../../../../shared/operations/uetds/schemas';
import { api } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import type { Filing } from './filing-day';
import { uetdsTexts } from './texts';

export function RouteForm({ filing, route }: { filing: Filing; route: FilingRoute }): ReactElement {
  const { route: t } = useTexts(uetdsTexts);
  const form = useRecordForm({
    schema: routeFields,
    version: filing.version,
    initialValues: route,
    save: (body, { version }) =>
      api.PUT('/api/v1/runs/{id}/filing/route', {
        params: { path: { id: filing.runId } },
        body: { ...body, version },
      }),
  });
  return (
    <Form form={form}>
      {(['from', 'to'] as const).map((end) => (
        <Fieldset key={end} legend={t[end]}>
          <Stack>
            <FieldRow>
              <IntegerInput
                label={t.province}
                required
                {...form.getInputProps(`${end}.province`)}
              />
              <IntegerInput
                label={t.district}
                description={t.districtHint}
                inputWrapperOrder={HINT_BELOW}
                required
                {...form.getInputProps(`${end}.district`)}
              />
            </FieldRow>
            <TextInput label={t.place} required {...form.getInputProps(`${end}.place`)} />
          </Stack>
        </Fieldset>
      ))}
      <MoneyInput label={t.fare} currency="TRY" required {...form.getInputProps('fare')} />
    </Form>
  );
}
