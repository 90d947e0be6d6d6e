import { Paper, Stack } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement, type ReactNode } from 'react';
import { completionOf } from '../../../../shared/booking/reservations/completion';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { tendersInput } from '../../../../shared/payments/cash/schemas';
import { settle } from '../../../../shared/payments/cash/settle';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import { useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { Split } from '../../../kit/split';
import { useFormat } from '../../../kit/use-format';
import { useCodeTrial } from '../../booking/promo-codes/promo-code-input';
import { AgentQuote } from '../../booking/reservations/agent-amounts';
import { agentInput, collectedBy } from '../../booking/reservations/agent-inputs';
import { overrideTotal } from '../../booking/reservations/override-inputs';
import { reservationTexts } from '../../booking/reservations/texts';
import { wayInput } from '../../booking/reservations/way-inputs';
import { LiveQuote, useQuote } from '../../offer/availability/live-quote';
import { saleTexts } from '../../offer/availability/texts';
import { TripFields } from '../../offer/availability/trip-fields';
import { useTrip } from '../../offer/availability/use-trip';
import { describeProduct, publishedProductSource, useProduct } from '../../offer/products/queries';
import { useShownRates } from '../../payments/cash/settings';
import { readable } from '../../payments/cash/tender-inputs';
import { GuestInputs } from './guest-inputs';
import { PaymentInputs, tendersOf } from './payment-inputs';
import { deskTexts } from './texts';
import type { DeskValues } from './values';

const deskInput = reservationInput.safeExtend({ payment: tendersInput.optional() });

export function DeskForm({ start }: { start: DeskValues }): ReactElement {
  const t = useTexts(reservationTexts);
  const desk = useTexts(deskTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const can = useCan();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const [initialValues] = useState(start);

  const form = useRecordForm({
    schema: deskInput,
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
      paying,
      ...others
    }): unknown => ({
      ...trip.request,
      ...others,
      agent: agentInput(agent),
      ...wayInput({ way, optionEnd, walkUp }),
      payment: tendered && {
        ...tendered,
        balance: due?.amount,
        ratesVersion: shownRates.ratesVersion,
      },
    }),
    save: ({ payment, ...input }): Promise<Schemas['Reservation']> => {
      // What is booked is the price on the screen, or nothing.
      const expectedPrice = shown ? { total: shown.total, currency: shown.currency } : undefined;
      const body = { ...input, expectedPrice };
      return payment
        ? bodyOf(api.POST('/api/v1/reservations/paid', { body: { ...body, payment } }))
        : bodyOf(api.POST('/api/v1/reservations', { body }));
    },
    done: null,
    onRefused(): void {
      void quote.refetch();
      void queryClient.invalidateQueries({ queryKey: ['promo-code-trials'] });
      shownRates.refresh();
    },
    onSaved(saved): Promise<void> {
      if (change) notify.success(desk.giveChange(format.money(change.amount, change.currency)));
      else notify.saved();
      return navigate({ to: `/reservations/${saved.id}` });
    },
  });
  const { productId, way, agent, paying } = form.values;
  const productQuery = useProduct(productId);
  const product = productQuery.data;
  const seller = { isWalkUp: way === 'WALK_UP', agentId: agent.id ?? undefined };
  const trip = useTrip(productId, form.values, 'DESK', seller);
  const request = { ...trip.request, ...seller };
  const quote = useQuote(request);
  const trial = useCodeTrial(form.values.promoCode, request, form.values.contact.email);
  const price = quote.data?.onSale ? quote.data.quote : undefined;
  const shown = quote.isPlaceholderData ? undefined : quote.data?.quote;
  const override = overrideTotal(form.values);
  const total = override ?? trial.result?.quote.total ?? price?.total;

  const due =
    price && total !== undefined
      ? { currency: price.currency, amount: Math.max(0, total - collectedBy(agent, total)) }
      : undefined;
  const shownRates = useShownRates(paying === 'OTHER' ? product?.organization.id : undefined);
  const tendered = tendersOf(form.values, due);
  const settled =
    due &&
    tendered &&
    settle(due, readable(tendered.tenders), shownRates.rates, tendered.changeCurrency);
  const change = settled && 'change' in settled ? settled.change : null;

  // The clerk may have told the guest this price, so a refetch must not replace it unnoticed.
  const reading = useReading(
    price && shown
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

  const padding = { base: 'md', sm: 'lg' };
  // The payment and its button stay in view beside the fields, under the price that they are for.
  const arrange = (fields: ReactNode, footer: ReactNode): ReactNode => (
    <Split
      aside={
        <>
          <LiveQuote query={quote} total={override} withCode={trial.result} />
          <Paper p={padding}>
            <Stack>
              {product && can('create', 'Payment') && due?.amount !== 0 && (
                <PaymentInputs form={form} due={due} shownRates={shownRates} />
              )}
              {footer}
            </Stack>
          </Paper>
          {price && productId && form.values.date && (
            <AgentQuote
              sale={agent}
              productId={productId}
              date={form.values.date}
              quote={price}
              total={override}
            />
          )}
        </>
      }
    >
      <Paper p={padding}>{fields}</Paper>
    </Split>
  );

  return (
    <Form
      form={form}
      reading={reading}
      arrange={arrange}
      // Money is taken only for a price that is on the screen.
      isHeld={trial.isPending || (paying !== 'LATER' && !(price && shown))}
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
            focusesDate={productId === initialValues.productId && !initialValues.date}
            onChange={(changes) => form.setValues(changes)}
          />
          <GuestInputs
            trial={trial}
            form={form}
            product={product}
            trip={trip}
            currency={quote.data?.quote?.currency ?? null}
          />
        </>
      )}
    </Form>
  );
}
