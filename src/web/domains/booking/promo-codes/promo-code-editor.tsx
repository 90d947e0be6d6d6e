import { Checkbox, Group, Radio, Select, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { CODE_CHANNELS, promoCodeFields } from '../../../../shared/booking/promo-codes/schemas';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { productSource } from '../../offer/products/queries';
import { loadPromoCode, PROMO_CODES } from './parts';
import { promoCodeTexts } from './texts';

function Editor({ code }: { code?: Schemas['PromoCode'] }): ReactElement {
  const t = useTexts(promoCodeTexts);
  const navigate = useNavigate();
  const isAdmin = useMe().role === 'admin';
  const fundedBy = code?.fundedBy ?? (isAdmin ? 'PLATFORM' : 'SUPPLIER');
  const isSuppliers = fundedBy === 'SUPPLIER';
  const form = useRecordForm({
    schema: promoCodeFields,
    version: code?.version,
    initialValues: {
      code: code?.code ?? '',
      note: code?.note ?? '',
      kind: code && !code.discountRate ? 'amount' : 'discountRate',
      discountRate: code?.discountRate ?? null,
      amount: code?.amount ?? null,
      currency: code?.currency ?? 'EUR',
      coversExtras: code?.coversExtras ?? true,
      products: code?.productIds ? code.products : null,
      channels: code?.channels ?? (isSuppliers ? ['DESK', 'WEBSITE'] : ['MARKETPLACE']),
      bookedFrom: code?.bookedFrom ?? null,
      bookedTo: code?.bookedTo ?? null,
      travelFrom: code?.travelFrom ?? null,
      travelTo: code?.travelTo ?? null,
      minParty: code?.minParty ?? null,
      maxParty: code?.maxParty ?? null,
      maxUses: code?.maxUses ?? null,
      maxGuests: code?.maxGuests ?? null,
      maxUsesPerEmail: code?.maxUsesPerEmail ?? null,
      active: code?.active ?? true,
    },
    toInput: ({ kind, products, discountRate, amount, currency, ...values }) => ({
      ...values,
      ...(kind === 'amount'
        ? { amount, currency }
        : { discountRate, ...(amount !== null && discountRate !== null && { amount, currency }) }),
      productIds: products?.map(({ id }) => id),
    }),
    save: (body, { version }) =>
      bodyOf(
        code
          ? api.PUT('/api/v1/promo-codes/{id}', {
              params: { path: { id: code.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/promo-codes', { body }),
      ),
    onSaved: ({ id }) => navigate({ to: `${PROMO_CODES}/${id}`, replace: true }),
  });
  const { kind, amount, currency, products, bookedFrom, travelFrom } = form.values;
  const input = (name: keyof typeof t.fields, description?: string) => ({
    label: t.fields[name],
    description,
    inputWrapperOrder: HINT_BELOW,
    ...form.getInputProps(name),
  });
  const tick = (name: 'active' | 'coversExtras') => ({
    label: t.fields[name],
    ...form.getInputProps(name, { type: 'checkbox' }),
  });

  return (
    <Page
      title={code?.code ?? t.add}
      description={code && t.editHint}
      back={
        code
          ? { to: `${PROMO_CODES}/${code.id}`, label: code.code }
          : { to: PROMO_CODES, label: t.title }
      }
    >
      <Form form={form}>
        <Section title={t.discount} description={t.funding[fundedBy]}>
          <FieldRow>
            <TextInput {...input('code', t.codeHint)} required autoComplete="off" />
            <TextInput {...input('note', t.noteHint)} />
          </FieldRow>
          <Radio.Group aria-label={t.discount} {...form.getInputProps('kind')}>
            <Group>
              <Radio value="discountRate" label={t.fields.discountRate} />
              <Radio value="amount" label={t.fields.amount} />
            </Group>
          </Radio.Group>
          {kind === 'discountRate' && (
            <PercentInput {...input('discountRate')} required maw={200} />
          )}
          <FieldRow>
            {kind === 'amount' ? (
              <MoneyInput {...input('amount', t.amountHint)} currency={currency} required />
            ) : (
              <MoneyInput
                {...input('amount', t.capHints[fundedBy])}
                label={t.cap}
                currency={currency}
              />
            )}
            <Select
              {...input('currency')}
              data={CURRENCIES}
              allowDeselect={false}
              disabled={kind === 'discountRate' && amount === null}
            />
          </FieldRow>
          {isSuppliers && <Checkbox {...tick('coversExtras')} />}
          <Checkbox {...tick('active')} />
        </Section>
        <Section title={t.covers} description={t.coversHint}>
          {isSuppliers && (
            <Checkbox.Group {...input('channels')} required>
              <Group mt={6}>
                {CODE_CHANNELS.map((channel) => (
                  <Checkbox key={channel} value={channel} label={t.channels[channel]} />
                ))}
              </Group>
            </Checkbox.Group>
          )}
          <Checkbox
            label={t.allProducts}
            checked={!products}
            onChange={() => form.setFieldValue('products', products ? null : [])}
          />
          {products && (
            <PickerList
              label={t.fields.products}
              source={productSource}
              describe={({ organization }) => (isAdmin ? organization.name : null)}
              path="productIds"
              value={products}
              error={form.errors.productIds}
              onChange={(chosen) => form.setFieldValue('products', chosen)}
            />
          )}
          <FieldRow>
            <DateInput {...input('bookedFrom')} />
            <DateInput {...input('bookedTo')} minDate={bookedFrom} />
          </FieldRow>
          <FieldRow>
            <DateInput {...input('travelFrom')} />
            <DateInput {...input('travelTo')} minDate={travelFrom} />
          </FieldRow>
          <FieldRow>
            <IntegerInput {...input('minParty')} />
            <IntegerInput {...input('maxParty')} />
          </FieldRow>
        </Section>
        <Section title={t.limits} description={t.limitsHint}>
          <FieldRow>
            <IntegerInput {...input('maxUses')} />
            <IntegerInput {...input('maxGuests')} />
            <IntegerInput {...input('maxUsesPerEmail')} />
          </FieldRow>
        </Section>
      </Form>
    </Page>
  );
}

export function PromoCodeEditor(): ReactElement {
  return (
    <EditorRoute subject="PromoCode" queryKey="promo-codes" load={loadPromoCode}>
      {(code) => <Editor code={code} />}
    </EditorRoute>
  );
}
