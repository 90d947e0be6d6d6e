import { Divider, Paper, Switch, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { reservationInput } from '../../../shared/features/reservations/schemas';
import { HOLD_MINUTES } from '../../../shared/features/reservations/states';
import { id } from '../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../api/client';
import { FieldRow, Form } from '../../kit/form/form';
import { useRecordForm } from '../../kit/form/use-record-form';
import { EMPTY_PHONE, PhoneInput } from '../../kit/inputs/phone-input';
import { Picker } from '../../kit/inputs/picker';
import { useTexts } from '../../kit/language';
import { Page } from '../../kit/page';
import { QueryResult } from '../../kit/query-result';
import { useFormat } from '../../kit/use-format';
import { useToday } from '../../kit/use-today';
import { useUrlParams } from '../../kit/use-url-params';
import { describeProduct, publishedProductSource, useProduct } from '../products/queries';
import { sectionTexts } from '../products/section-texts';
import { LiveQuote, useQuote } from '../sales/live-quote';
import { Split } from '../sales/split';
import { saleTexts } from '../sales/texts';
import { TripFields } from '../sales/trip-fields';
import { NO_CHOICES, useTrip } from '../sales/use-trip';
import { reservationTexts } from './texts';

export function NewReservation(): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const navigate = useNavigate();
  const [params] = useUrlParams();
  const { questions } = useTexts(sectionTexts).rules;
  const today = useToday();
  const [initialValues] = useState(() => ({
    ...NO_CHOICES,
    productId: id.safeParse(params.productId).data ?? null,
    packageId: params.packageId ?? null,
    date: params.date ?? today,
    time: params.time ?? null,
    contact: { name: '', email: '', phone: EMPTY_PHONE },
    hotel: '',
    flight: '',
    note: '',
    holdOnly: false,
  }));

  const form = useRecordForm({
    schema: reservationInput,
    initialValues,
    toInput: ({ contact, hotel, flight, note, holdOnly }): unknown => ({
      ...trip.request,
      contact,
      hotel,
      flight,
      note,
      confirm: !holdOnly,
    }),
    save: (input, { idempotencyKey }): Promise<Schemas['Reservation']> => {
      // What is booked is the price on the screen, or nothing.
      const shown = quote.isPlaceholderData ? undefined : quote.data?.quote;
      const expectedPrice = shown ? { total: shown.total, currency: shown.currency } : undefined;
      return bodyOf(
        api.POST('/api/v1/reservations', {
          params: { header: { 'idempotency-key': idempotencyKey } },
          body: { ...input, expectedPrice },
        }),
      );
    },
    onRefused: (): unknown => quote.refetch(),
    onSaved: (saved) => navigate({ to: `/reservations/${saved.id}` }),
  });
  const { productId, holdOnly } = form.values;
  const productQuery = useProduct(productId);
  const product = productQuery.data;
  const trip = useTrip(productId, form.values, 'DESK');
  const quote = useQuote(trip.request);
  const price = quote.data?.onSale && quote.data.quote;
  const format = useFormat();

  return (
    <Page title={t.add} back={{ to: '/reservations', label: t.title }}>
      <Split aside={<LiveQuote query={quote} />}>
        <Paper p={{ base: 'md', sm: 'lg' }}>
          <Form
            form={form}
            submitLabel={[
              holdOnly ? t.hold : product?.confirmation === 'ON_REQUEST' ? t.ask : t.book,
              price && format.money(price.total, price.currency),
            ]
              .filter(Boolean)
              .join(' · ')}
          >
            <Picker
              label={sale.product}
              required
              source={publishedProductSource}
              describe={describeProduct}
              {...form.getInputProps('productId')}
              // Until there is a product, what it would have offered is asked for here.
              data-path={product ? 'productId' : 'packageId'}
              error={!product && form.errors.packageId}
            />
            {productId && !product && <QueryResult query={productQuery}>{() => null}</QueryResult>}
            {product && (
              <>
                <TripFields
                  trip={trip}
                  product={product}
                  choices={form.values}
                  errors={form.errors}
                  onChange={(changes) => form.setValues(changes as Partial<typeof initialValues>)}
                />
                <Divider />
                <TextInput
                  label={t.fields.contactName}
                  required
                  autoComplete="off"
                  {...form.getInputProps('contact.name')}
                />
                <FieldRow>
                  <TextInput
                    label={t.fields.contactEmail}
                    inputMode="email"
                    autoComplete="off"
                    {...form.getInputProps('contact.email')}
                  />
                  <PhoneInput
                    label={t.fields.contactPhone}
                    autoComplete="off"
                    {...form.getInputProps('contact.phone')}
                  />
                </FieldRow>
                {(['HOTEL', 'FLIGHT'] as const)
                  .filter((each) => product.questions.includes(each))
                  .map((each) => (
                    <TextInput
                      key={each}
                      label={questions[each]}
                      required
                      autoComplete="off"
                      {...form.getInputProps(each.toLowerCase())}
                    />
                  ))}
                <Textarea label={t.fields.note} rows={2} {...form.getInputProps('note')} />
                <Switch
                  label={t.holdOnly(HOLD_MINUTES)}
                  description={t.holdHint}
                  {...form.getInputProps('holdOnly', { type: 'checkbox' })}
                />
              </>
            )}
          </Form>
        </Paper>
      </Split>
    </Page>
  );
}
