import { Divider, Paper, Switch } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { completionOf } from '../../../../shared/booking/reservations/completion';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { id } from '../../../../shared/fields';
import { localeOf } from '../../../../shared/language';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { EMPTY_PHONE } from '../../../kit/inputs/phone-input';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useReading } from '../../../kit/reading/use-reading';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { describeProduct, publishedProductSource, useProduct } from '../../offer/products/queries';
import { LiveQuote, useQuote } from '../../offer/availability/live-quote';
import { Split } from '../../offer/availability/split';
import { saleTexts } from '../../offer/availability/texts';
import { TripFields } from '../../offer/availability/trip-fields';
import { NO_CHOICES, useTrip } from '../../offer/availability/use-trip';
import { AgentQuote } from './agent-amounts';
import { agentInput, AgentInputs, NO_AGENT, useHasAgents } from './agent-inputs';
import { DetailInputs } from './detail-inputs';
import { OverrideInputs, overrideTotal, type OverrideValues } from './override-inputs';
import { reservationTexts } from './texts';
import { USUAL_WAY, wayInput, WayInputs } from './way-inputs';

export function NewReservation(): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const navigate = useNavigate();
  const [params] = useUrlParams();
  const language = useLanguage();
  const today = useToday();
  const [initialValues] = useState(() => ({
    ...NO_CHOICES,
    productId: id.safeParse(params.productId).data ?? null,
    packageId: params.packageId ?? null,
    date: params.date ?? today,
    time: params.time ?? null,
    contact: { name: '', email: '', phone: EMPTY_PHONE },
    hotel: '',
    room: '',
    flight: '',
    agent: NO_AGENT,
    note: '',
    ...USUAL_WAY,
    locale: localeOf(language),
    pickUpPlaceId: null as string | null,
    answerLater: false,
    priceOverride: undefined as OverrideValues['priceOverride'],
  }));

  const form = useRecordForm({
    schema: reservationInput,
    initialValues,
    toInput: ({
      productId,
      packageId,
      date,
      time,
      party,
      details,
      extras,
      way,
      optionEnd,
      walkUp,
      agent,
      ...others
    }): unknown => ({
      ...trip.request,
      ...others,
      agent: agentInput(agent),
      ...wayInput({ way, optionEnd, walkUp }),
    }),
    save: (input): Promise<Schemas['Reservation']> => {
      // What is booked is the price on the screen, or nothing.
      const shown = quote.isPlaceholderData ? undefined : quote.data?.quote;
      const expectedPrice = shown ? { total: shown.total, currency: shown.currency } : undefined;
      return bodyOf(api.POST('/api/v1/reservations', { body: { ...input, expectedPrice } }));
    },
    onRefused: (): unknown => quote.refetch(),
    onSaved: (saved) => navigate({ to: `/reservations/${saved.id}` }),
  });
  const { productId, way } = form.values;
  const productQuery = useProduct(productId);
  const product = productQuery.data;
  const hasAgents = useHasAgents();
  const isWalkUp = way === 'WALK_UP';
  const agentId = form.values.agent.id ?? undefined;
  const trip = useTrip(productId, form.values, 'DESK', { isWalkUp, agentId });
  const quote = useQuote({ ...trip.request, isWalkUp, agentId });
  const price = quote.data?.onSale && quote.data.quote;
  const format = useFormat();
  const total = overrideTotal(form.values);
  // The clerk may have told the guest this price, so a refetch must not replace it unnoticed.
  const reading = useReading(
    price && !quote.isPlaceholderData
      ? {
          id: `${form.submission.formId} ${JSON.stringify(trip.request)}`,
          version: `${price.total} ${price.currency}`,
          facts: { price: format.money(price.total, price.currency) },
        }
      : undefined,
    { price: t.price },
  );
  const action = {
    BOOK: product && completionOf(product) === 'request' ? t.ask : t.book,
    HOLD: t.hold,
    OPTION: t.option.take,
    WALK_UP: t.walkUp.take,
  }[way];

  return (
    <Page title={t.add} back={{ to: '/reservations', label: t.title }}>
      <Split
        aside={
          <>
            <LiveQuote query={quote} total={total} />
            {price && productId && (
              <AgentQuote
                sale={form.values.agent}
                productId={productId}
                date={form.values.date}
                quote={price}
                total={total}
              />
            )}
          </>
        }
      >
        <Paper p={{ base: 'md', sm: 'lg' }}>
          <Form
            form={form}
            reading={reading}
            submitLabel={[action, price && format.money(total ?? price.total, price.currency)]
              .filter(Boolean)
              .join(' · ')}
          >
            <Picker
              label={sale.product}
              required
              source={publishedProductSource}
              describe={describeProduct}
              autoFocus={!initialValues.productId}

              {...form.getInputProps('productId')}
              onChange={(chosen) => form.setValues({ productId: chosen, pickUpPlaceId: null })}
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
                  nextFree={quote.data?.nextFree}
                  onChange={(changes) => form.setValues(changes as Partial<typeof initialValues>)}
                />
                <Divider />
                <DetailInputs form={form} product={product} insists={!form.values.answerLater} />
                {product.questions.length > 0 && (
                  <Switch
                    label={t.answerLater}
                    description={t.answerLaterHint}
                    {...form.getInputProps('answerLater', { type: 'checkbox' })}
                  />
                )}
                {hasAgents && (
                  <AgentInputs
                    form={form}
                    product={product}
                    currency={quote.data?.quote?.currency ?? null}
                  />
                )}
                <OverrideInputs form={form} currency={quote.data?.quote?.currency ?? null} />
                <WayInputs form={form} />
              </>
            )}
          </Form>
        </Paper>
      </Split>
    </Page>
  );
}
