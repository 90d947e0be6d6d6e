import { Checkbox, Divider, Paper, Select, Stack, TextInput, Title } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useId, type ReactElement, type ReactNode } from 'react';
import { CURRENCIES } from '../../../../shared/money';
import { templateInput } from '../../../../shared/offer/product-templates/schemas';
import { api, bodyOf } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { destinationSource } from '../../catalogue/destinations/source';
import { categorySource, lineOf } from '../../catalogue/dictionaries/sources';
import { pricingTexts } from '../pricing/texts';
import { productTexts } from '../products/texts';
import { LicenseWarning } from './license-warning';
import { PlaceInput } from './place-input';
import { ScheduleInputs } from './schedule-inputs';
import { Summary } from './summary';
import { templateTexts } from './texts';
import { type TemplateValues, toInput } from './values';
import { VehicleInputs, VehiclePrices } from './vehicle-inputs';

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const titleId = useId();
  return (
    <Stack component="section" aria-labelledby={titleId} gap="sm" mb="xs">
      <Title id={titleId} order={2} size="h3">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

export function TemplateForm({ start }: { start: TemplateValues }): ReactElement {
  const t = useTexts(templateTexts);
  const { fields } = useTexts(productTexts);
  const price = useTexts(pricingTexts).fields;
  const navigate = useNavigate();
  const { role, organization } = useMe();
  const isAdmin = role === 'admin';
  const form = useRecordForm({
    schema: templateInput,
    initialValues: start,
    toInput,
    save: (body) => bodyOf(api.POST('/api/v1/products/from-template', { body })),
    done: t.created,
    onSaved: ({ id }) => navigate({ to: `/products/${id}/first-sale`, replace: true }),
  });
  const { template, organizationId, destinationId, currency, status } = form.values;
  const own = t.templates[template];

  return (
    <Paper p={{ base: 'md', sm: 'lg' }} maw={820}>
      <Form form={form} submitLabel={t.create[status]} leavesWith={['template']}>
        <Part title={t.groups.what}>
          {isAdmin && (
            <Picker
              label={fields.organization}
              required
              source={organizationSource}
              {...form.getInputProps('organizationId')}
              onChange={(chosen) => form.setValues({ organizationId: chosen, vehicles: [] })}
            />
          )}
          <TextInput
            label={fields.name}
            placeholder={own.example}
            required
            autoFocus
            {...form.getInputProps('name')}
          />
          <FieldRow>
            <Picker
              label={fields.destination}
              required
              source={destinationSource}
              describe={lineOf}
              {...form.getInputProps('destinationId')}
            />
            <PlaceInput
              label={own.place}
              description={t.placeHint}
              inputWrapperOrder={HINT_BELOW}
              required
              destinationId={destinationId}
              organizationId={organizationId}
              {...form.getInputProps('place')}
            />
            <Picker
              label={fields.category}
              placeholder={own.category}
              source={categorySource}
              {...form.getInputProps('categoryId')}
            />
          </FieldRow>
          <LicenseWarning values={form.values} />
        </Part>
        <Part title={t.groups.when}>
          <ScheduleInputs form={form} />
        </Part>
        {template === 'TRANSFER' && (
          <Part title={t.groups.vehicles}>
            <VehicleInputs form={form} />
          </Part>
        )}
        <Part title={t.groups.price}>
          <FieldRow>
            <Select
              label={price.currency}
              required
              allowDeselect={false}
              data={CURRENCIES}
              {...form.getInputProps('currency')}
            />
            <PercentInput label={price.taxRate} required {...form.getInputProps('taxRate')} />
          </FieldRow>
          {template === 'TRANSFER' ? (
            <VehiclePrices form={form} />
          ) : (
            <FieldRow>
              <MoneyInput
                label={t.adultPrice}
                required
                currency={currency}
                {...form.getInputProps('adultPrice')}
              />
              <MoneyInput
                label={t.childPrice}
                placeholder={t.asAdult}
                currency={currency}
                {...form.getInputProps('childPrice')}
              />
            </FieldRow>
          )}
        </Part>
        <Divider />
        <Part title={t.summary.title}>
          <Summary values={form.values} />
          {(isAdmin || organization?.status === 'APPROVED') && (
            <Checkbox
              label={t.publish}
              checked={status === 'PUBLISHED'}
              onChange={({ currentTarget }) =>
                form.setFieldValue('status', currentTarget.checked ? 'PUBLISHED' : 'DRAFT')
              }
            />
          )}
        </Part>
      </Form>
    </Paper>
  );
}
