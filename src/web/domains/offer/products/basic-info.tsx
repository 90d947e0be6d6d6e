import { Select, Switch, TextInput } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { newProductInput } from '../../../../shared/offer/products/schemas';
import { productStates, type ProductAction } from '../../../../shared/offer/products/states';
import { localeOf } from '../../../../shared/language';
import { actionsFrom } from '../../../../shared/states';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { contentTexts } from '../../../kit/content/texts';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { CountryInput } from '../../../kit/inputs/country-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { destinationSource } from '../../catalogue/destinations/source';
import { categorySource, entrySource, lineOf } from '../../catalogue/dictionaries/sources';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { useFormat } from '../../../kit/use-format';
import type { Product } from './queries';
import { productTexts } from './texts';

/** With no product, the form creates one. */
export function BasicInfo({ product }: { product?: Product }): ReactElement {
  const t = useTexts(productTexts);
  const format = useFormat();
  const common = useTexts(commonTexts);
  const { locales } = useTexts(contentTexts);
  const language = useLanguage();
  const can = useCan();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const [params] = useUrlParams();
  const asksOrganization = useMe().role === 'admin' && !product;

  // The status is not saved as a field. Choosing a status picks the action that runs after the
  // fields are saved.
  const status = product?.status ?? productStates.initial;
  const open = actionsFrom(productStates, status);
  const [choice, setChoice] = useState<string | null>(null);
  const chosen = open.find((action) => productStates.actions[action].to === choice);

  async function run(action: ProductAction, id: string): Promise<void> {
    await api
      .POST(`/api/v1/products/{id}/${action}`, { params: { path: { id } }, body: {} })
      .catch(notify.failed);
    await queryClient.invalidateQueries();
    setChoice(null);
  }

  const form = useRecordForm({
    schema: newProductInput,
    version: product?.version,
    initialValues: {
      name: product?.name ?? '',
      code: product?.code ?? '',
      categoryId: product?.category?.id ?? null,
      destinationId: product?.destination?.id ?? null,
      contentLanguage: product?.contentLanguage ?? localeOf(language),
      orderType: product?.orderType ?? 'RESERVATION',
      multiplePackages: product?.multiplePackages ?? false,
      transferIncluded: product?.transferIncluded ?? false,
      citizenDiscount: {
        country: product?.citizenDiscount?.country ?? null,
        rate: product?.citizenDiscount?.rate ?? null,
      },
      tags: product?.tags ?? [],
      ...(asksOrganization && { organizationId: params.organizationId ?? null }),
    },
    toInput: ({ tags, citizenDiscount, ...values }) => ({
      ...values,
      tagIds: tags.map(({ id }) => id),
      citizenDiscount: citizenDiscount.country ? citizenDiscount : null,
    }),
    save: (body, { version }) =>
      bodyOf(
        product
          ? api.PUT('/api/v1/products/{id}', {
              params: { path: { id: product.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products', { body }),
      ),
    async onSaved({ id }) {
      if (chosen) await run(chosen, id);
      if (!product) await navigate({ href: editorPath(id), replace: true });
    },
  });

  return (
    <Section title={t.basicInfo} description={status === 'DRAFT' && t.basicHint}>
      <Form form={form} readOnly={!can('update', 'Product')} leavesWith={['section']}>
        {asksOrganization && (
          <Picker
            label={t.fields.organization}
            required
            source={organizationSource}
            {...form.getInputProps('organizationId')}
          />
        )}
        <FieldRow>
          <TextInput label={t.fields.name} required {...form.getInputProps('name')} />
          <TextInput
            label={t.fields.code}
            required
            placeholder={t.codeHint}
            {...form.getInputProps('code')}
          />
        </FieldRow>
        <FieldRow>
          <Picker
            label={t.fields.category}
            clearable
            source={categorySource}
            preset={product?.category}
            describe={lineOf}
            {...form.getInputProps('categoryId')}
          />
          <Picker
            label={t.fields.destination}
            description={
              product?.destination?.id === form.values.destinationId
                ? t.timeZoneHint(format.zone(product.timeZone))
                : t.destinationHint
            }
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            clearable
            source={destinationSource}
            preset={product?.destination}
            describe={({ parent }) => parent?.name}
            {...form.getInputProps('destinationId')}
          />
        </FieldRow>
        <FieldRow>
          <Select
            label={t.fields.contentLanguage}
            allowDeselect={false}
            data={optionsFrom(locales)}
            {...form.getInputProps('contentLanguage')}
          />
          <Select
            label={t.fields.orderType}
            allowDeselect={false}
            data={optionsFrom(t.orderTypes)}
            {...form.getInputProps('orderType')}
          />
          <Select
            label={common.status}
            description={!product && t.statusHint}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            data={[status, ...open.map((action) => productStates.actions[action].to)].map(
              (value) => ({ value, label: t.statuses[value] }),
            )}
            value={choice ?? product?.status ?? null}
            onChange={setChoice}
          />
        </FieldRow>
        <FieldRow>
          <CountryInput
            label={t.fields.citizenDiscount}
            placeholder={t.noDiscount}
            description={t.citizenHint}
            inputWrapperOrder={HINT_BELOW}
            {...form.getInputProps('citizenDiscount.country')}
          />
          {form.values.citizenDiscount.country && (
            <PercentInput
              label={t.fields.discountRate}
              required
              {...form.getInputProps('citizenDiscount.rate')}
            />
          )}
        </FieldRow>
        <PickerList
          label={t.fields.tags}
          source={entrySource('product-tags')}
          path="tagIds"
          value={form.values.tags}
          error={form.errors.tagIds}
          onChange={(tags) => form.setFieldValue('tags', tags)}
        />
        <Switch
          label={t.fields.transferIncluded}
          {...form.getInputProps('transferIncluded', { type: 'checkbox' })}
        />
        <Switch
          label={t.fields.multiplePackages}
          description={t.multipleHint}
          {...form.getInputProps('multiplePackages', { type: 'checkbox' })}
        />
      </Form>
    </Section>
  );
}
