import { Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { quantityInput, subscriptionChoice } from '../../../../shared/suppliers/plans/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { Picker, type PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { Amounts } from './amounts';
import { useAmountsReading } from './amounts-reading';
import { planTexts } from './texts';

type Preview = UseQueryResult<Schemas['PackagePreview']>;
type Held = Schemas['Subscriptions']['items'][number];

/** A search finds archived packages too, since one that was taken away today can be given back. */
const planSource: PickerSource<Schemas['SaasPackage']> = {
  queryKey: ['saas-packages'],
  search: (query) =>
    bodyOf(
      api.GET('/api/v1/saas-packages', {
        params: { query: { ...query, status: query.q ? undefined : 'ACTIVE' } },
      }),
    ),
};

/** A form that is sent before its amounts are on the screen matches no preview, and is refused. */
function digestOf({ data }: Preview): string {
  return data?.digest ?? 'not shown';
}

export function GiveForm({ id }: { id: string }): ReactElement {
  const t = useTexts(planTexts);
  const { money } = useFormat();
  const form = useRecordForm({
    schema: subscriptionChoice,
    initialValues: { packageId: null, quantity: 1 },
    save: (body) =>
      api.POST('/api/v1/organizations/{id}/subscriptions', {
        params: { path: { id } },
        body: { ...body, digest: digestOf(preview) },
      }),
    onRefused: () => preview.refetch(),
  });
  const { data: choice } = subscriptionChoice.safeParse(form.values);
  const preview: Preview = useQuery({
    queryKey: ['package-preview', id, choice],
    // Once the change is saved, the same preview would be refused.
    enabled: choice !== undefined && !form.submission.isSaving,
    gcTime: 0,
    queryFn: () =>
      bodyOf(
        api.POST('/api/v1/organizations/{id}/subscriptions/preview', {
          params: { path: { id } },
          body: subscriptionChoice.parse(choice),
        }),
      ),
  });
  const reading = useAmountsReading(choice, preview.data);
  return (
    <Form form={form} reading={reading}>
      <FieldRow>
        <Picker
          label={t.one}
          required
          source={planSource}
          describe={({ type, price, currency, period, status }) =>
            `${status === 'ACTIVE' ? t.types[type] : t.archivedOne} · ${money(price, currency)} · ${t.periods[period]}`
          }
          {...form.getInputProps('packageId')}
        />
        <IntegerInput label={t.quantity} required {...form.getInputProps('quantity')} />
      </FieldRow>
      <Text c="dimmed">{t.giveHint}</Text>
      {choice && <Amounts preview={preview} />}
    </Form>
  );
}

function useQuantityPreview(id: string, quantity: number | undefined, enabled: boolean): Preview {
  return useQuery({
    queryKey: ['package-preview', id, quantity],
    enabled,
    gcTime: 0,
    queryFn: () =>
      bodyOf(
        api.POST('/api/v1/subscriptions/{id}/preview', {
          params: { path: { id } },
          body: { quantity: quantity ?? 0 },
        }),
      ),
  });
}

export function QuantityForm({ held }: { held: Held }): ReactElement {
  const t = useTexts(planTexts);
  const form = useRecordForm({
    schema: quantityInput,
    initialValues: { quantity: held.quantity },
    save: (body) =>
      api.PUT('/api/v1/subscriptions/{id}', {
        params: { path: { id: held.id } },
        body: { ...body, digest: digestOf(preview) },
      }),
    onRefused: () => preview.refetch(),
  });
  const quantity = quantityInput.safeParse(form.values).data?.quantity;
  const isChanged = quantity !== undefined && quantity !== held.quantity;
  const preview: Preview = useQuantityPreview(
    held.id,
    quantity,
    isChanged && !form.submission.isSaving,
  );
  const reading = useAmountsReading(quantity, preview.data);
  return (
    <Form form={form} reading={reading}>
      <IntegerInput label={t.quantity} required {...form.getInputProps('quantity')} />
      {isChanged && <Amounts preview={preview} />}
    </Form>
  );
}

export function EndForm({ held: { id } }: { held: Held }): ReactElement {
  const t = useTexts(planTexts);
  const form = useRecordForm({
    schema: z.object({}),
    initialValues: {},
    save: () =>
      api.DELETE('/api/v1/subscriptions/{id}', {
        params: { path: { id }, query: { digest: digestOf(preview) } },
      }),
    done: t.end.done,
    onRefused: () => preview.refetch(),
  });
  const preview: Preview = useQuantityPreview(id, 0, !form.submission.isSaving);
  const reading = useAmountsReading(0, preview.data);
  return (
    <Form form={form} reading={reading} submitLabel={t.end.label} dangerous passing>
      <Text>{t.end.confirm}</Text>
      <Amounts preview={preview} />
    </Form>
  );
}
