import { Fieldset, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { type FilingRoute, routeFields } from '../../../../shared/operations/uetds/schemas';
import { api } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import type { Filing } from './filing-day';
import { SpotFields } from './spot-fields';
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
            <SpotFields
              province={form.getInputProps(`${end}.province`)}
              district={form.getInputProps(`${end}.district`)}
            />
            <TextInput label={t.place} required {...form.getInputProps(`${end}.place`)} />
          </Stack>
        </Fieldset>
      ))}
      <MoneyInput label={t.fare} currency="TRY" required {...form.getInputProps('fare')} />
    </Form>
  );
}
