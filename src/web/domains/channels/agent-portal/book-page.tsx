import {
  Alert,
  Button,
  Group,
  Input,
  Paper,
  SegmentedControl,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { WhoCollects } from '../../../../shared/booking/reservations/agent-schemas';
import { agentReservationInput } from '../../../../shared/channels/agent-portal/reservation-schemas';
import { agentQuoteInput } from '../../../../shared/channels/agent-portal/sale-schemas';
import * as field from '../../../../shared/fields';
import { localeOf } from '../../../../shared/language';
import { dateOfMinute } from '../../../../shared/offer/quota/rules';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { EMPTY_PHONE } from '../../../kit/inputs/phone-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useReading } from '../../../kit/reading/use-reading';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { Amounts } from '../../offer/availability/amounts';
import { saleTexts } from '../../offer/availability/texts';
import { ExtraFields } from '../../offer/availability/trip-fields';
import { chosenExtras, extrasOnOffer, type TripChoices } from '../../offer/availability/use-trip';
import { PolicyText } from '../../offer/products/policy-text';
import { AddRow } from '../../offer/products/section-form';
import { asksHotel, ContactInputs } from './contact-inputs';
import { AgentDateInput, DepartureCards, keyOf } from './departure-inputs';
import { keepHabits, readHabits } from './habits';
import { guestInputsOf, PartyInputs } from './party-inputs';
import classes from './portal.module.css';
import { type AgentProduct, useAgentProduct, useProductDepartures } from './queries';
import { SellPage } from './sell-page';
import { portalTexts } from './texts';
import { useTypedDate } from './use-typed-date';

const chosenDeparture = z.object({
  productId: field.id,
  packageId: field.id,
  date: field.localDate,
  time: field.localTime.nullable().default(null),
});
type Chosen = z.output<typeof chosenDeparture>;

/** Most parties at a desk are a couple. */
const USUAL_PARTY = 2;

function useAgentQuote(request: unknown): UseQueryResult<Schemas['AgentQuote']> {
  const body = agentQuoteInput.safeParse(request).data;
  return useQuery({
    queryKey: ['agent', 'quotes', body],
    queryFn: body ? () => bodyOf(api.POST('/api/v1/agent/quotes', { body })) : skipToken,
    placeholderData: body && keepPreviousData,
    gcTime: 0,
  });
}

interface PriceProps {
  query: UseQueryResult<Schemas['AgentQuote']>;
  collects: WhoCollects;
  deposit: number | null;
}

function Price({ query, collects, deposit }: PriceProps): ReactElement {
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const [, setParams] = useUrlParams();
  if (query.isPending && !query.isFetching) return <Text c="dimmed">{t.choose}</Text>;
  return (
    <QueryResult query={query}>
      {({ onSale, price, reasons, nextFree }) => {
        if (!onSale || !price)
          return (
            <Alert role="status" color="yellow" title={sale.notOnSale}>
              <Findings findings={reasons} />
              <Group gap={6} mt="xs">
                {nextFree.map(({ date, time }) => (
                  <Button
                    key={date + time}
                    variant="default"
                    size="xs"
                    onClick={() => setParams({ date, time: time ?? undefined }, { replace: true })}
                  >
                    {format.date(date)}, {format.time(time)}
                  </Button>
                ))}
              </Group>
            </Alert>
          );
        const money = (amount: number): string => format.money(amount, price.currency);
        const taken = {
          AGENT: price.amount,
          DEPOSIT: Math.min(deposit || 0, price.amount),
          OPERATOR: 0,
        }[collects];
        return (
          <Amounts
            label={t.price}
            rows={[
              [t.guestPays, money(price.amount)],
              [t.youEarn, money(price.commission)],
              [t.onTheDay, money(price.amount - taken)],
            ]}
            total={[t.youTake, money(taken)]}
          />
        );
      }}
    </QueryResult>
  );
}

function BookingForm({ product, chosen }: { product: AgentProduct; chosen: Chosen }): ReactElement {
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const navigate = useNavigate();
  const language = useLanguage();
  const [, setParams] = useUrlParams();
  const agentId = useMe().agentId ?? '';
  const [hasMore, setHasMore] = useState(false);
  const [initialValues] = useState(() => {
    const habits = readHabits(agentId);
    const lead = product.guestTypes.find(({ type }) => type === 'ADULT') ?? product.guestTypes[0];
    const trip: Pick<TripChoices, 'party' | 'details' | 'extras'> = {
      party: lead ? { [lead.type]: USUAL_PARTY } : {},
      details: {},
      extras: {},
    };
    return {
      ...trip,
      minute: null as string | null,
      contact: { name: '', email: '', phone: EMPTY_PHONE },
      locale: habits.locale ?? localeOf(language),
      room: '',
      ticket: '',
      pickUpPlaceId: product.places.find(({ id }) => id === habits.pickUpPlaceId)?.id ?? null,
      hotel: (asksHotel(product) && habits.hotel) || '',
      flight: '',
      note: '',
      collects: habits.collects ?? 'AGENT',
      deposit: null as number | null,
    };
  });

  const form = useRecordForm({
    schema: agentReservationInput,
    initialValues,
    toInput: ({ party, details, extras, minute, deposit, ...others }): unknown => ({
      ...request,
      ...others,
      deposit: others.collects === 'DEPOSIT' ? deposit : null,
    }),
    save: (input): Promise<Schemas['AgentReservation']> => {
      // What is booked is the price on the screen, or nothing.
      const expectedPrice = shown ? { total: shown.amount, currency: shown.currency } : undefined;
      return bodyOf(api.POST('/api/v1/agent/reservations', { body: { ...input, expectedPrice } }));
    },
    done: null,
    onRefused: (): unknown => quote.refetch(),
    onSaved: ({ id, status, locale, hotel, pickUp, agentCollects }): Promise<void> => {
      notify.success(status === 'CONFIRMED' ? t.booked : t.asked);
      keepHabits(agentId, {
        locale,
        ...(agentCollects && { collects: agentCollects }),
        ...(hotel && { hotel }),
        ...(pickUp?.kind === 'PICK_UP' && { pickUpPlaceId: pickUp.place.id }),
      });
      return navigate({ to: `/agent/reservations/${id}`, replace: true });
    },
  });
  const { collects, deposit, minute } = form.values;
  const { packageId, time } = chosen;
  const dateProps = useTypedDate(chosen.date, (next) =>
    setParams({ date: next }, { replace: true }),
  );
  const date = dateProps.value;
  const departures = useProductDepartures(product.id, date);
  const target = departures.data?.find(
    (each) => keyOf(each) === keyOf({ package: { id: packageId }, time }),
  );
  const day = target?.timeChoice ? target : undefined;
  // The first day's departure was chosen on the page before.
  const [firstDate] = useState(date);
  const guests = guestInputsOf(product, form.values);
  const extras = extrasOnOffer(product.packages, [...new Set(guests.map(({ type }) => type))]);
  const isMinute = field.localTime.safeParse(minute).success;
  const request = {
    packageId,
    date:
      day?.openingHours && minute && isMinute
        ? dateOfMinute(day.date, day.openingHours, minute)
        : date,
    // An empty time is refused as missing, where null would ask for a whole day.
    time: day ? (minute ?? (day.timeChoice === 'REQUIRED' ? '' : null)) : time,
    guests,
    extras: chosenExtras(extras, form.values.extras),
  };
  const quote = useAgentQuote(request);
  const price = quote.data?.onSale ? quote.data.price : null;
  const shown = quote.isPlaceholderData ? null : price;
  // The desk may have told the guest this price, so a refetch must not replace it unnoticed.
  const reading = useReading(
    shown
      ? {
          id: `${form.submission.formId} ${JSON.stringify(request)}`,
          version: `${shown.amount} ${shown.currency}`,
          facts: { price: format.money(shown.amount, shown.currency) },
        }
      : undefined,
    { price: t.price },
  );

  return (
    <Form
      form={form}
      reading={reading}
      submitLabel={[
        product.isOnRequest ? t.ask : t.book,
        price && format.money(price.amount, price.currency),
      ]
        .filter(Boolean)
        .join(' · ')}
    >
      <AgentDateInput
        productId={product.id}
        {...dateProps}
        data-path="date"
        error={form.errors.date}
      />
      {date !== firstDate && (
        <DepartureCards
          query={departures}
          chosen={target}
          onChoose={(each) =>
            setParams(
              { packageId: each.package.id, time: each.time ?? undefined },
              { replace: true },
            )
          }
        />
      )}
      {day?.timeChoice && (
        <TimeInput
          label={sale.minute}
          description={
            day.isPricedByTime ? sale.pricedMinuteHint : sale.minuteHints[day.timeChoice]
          }
          required={day.timeChoice === 'REQUIRED'}
          data-path="time"
          value={minute}
          error={form.errors.time}
          onChange={(typed) => form.setFieldValue('minute', typed)}
        />
      )}
      <PartyInputs
        label={t.guests}
        product={product}
        values={form.values}
        errors={form.errors}
        onChange={form.setValues}
      />
      <ExtraFields
        trip={{ extras }}
        choices={form.values}
        errors={form.errors}
        onChange={form.setValues}
      />
      <ContactInputs form={form} product={product}>
        <TextInput label={t.ticket} autoComplete="off" {...form.getInputProps('ticket')} />
      </ContactInputs>
      {hasMore ? (
        <>
          <TextInput
            label={t.email}
            inputMode="email"
            autoComplete="off"
            autoFocus
            {...form.getInputProps('contact.email')}
          />
          <Textarea label={t.note} rows={2} {...form.getInputProps('note')} />
        </>
      ) : (
        <AddRow onClick={() => setHasMore(true)}>{t.more}</AddRow>
      )}
      <Input.Wrapper label={t.collects} labelElement="div">
        <SegmentedControl
          fullWidth
          size="md"
          aria-label={t.collects}
          data={optionsFrom(t.collectors)}
          {...form.getInputProps('collects')}
        />
      </Input.Wrapper>
      {collects === 'DEPOSIT' && (
        <MoneyInput
          label={t.deposit}
          required
          currency={price?.currency ?? null}
          {...form.getInputProps('deposit')}
        />
      )}
      <div aria-live="polite" aria-busy={quote.isPlaceholderData}>
        <Price query={quote} collects={collects} deposit={deposit} />
      </div>
      <Text c="dimmed" size="xs">
        {product.isOnRequest && `${t.onRequest} `}
        {t.policy}: <PolicyText policy={product.cancellationPolicy} />
      </Text>
    </Form>
  );
}

function Booking({ chosen }: { chosen: Chosen }): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  return (
    <QueryResult main query={useAgentProduct(chosen.productId)}>
      {(product) => (
        <Page
          title={product.name}
          description={
            <Text size="md" fw={550}>
              {[
                format.date(chosen.date),
                chosen.time && format.time(chosen.time),
                product.packages.find(({ id }) => id === chosen.packageId)?.name,
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
          }
          back={{ to: `/access-control?date=${chosen.date}`, label: t.sell }}
        >
          <Paper p="md" className={classes.booking}>
            <BookingForm key={product.id} product={product} chosen={chosen} />
          </Paper>
        </Page>
      )}
    </QueryResult>
  );
}

/** The departure is in the address. Without one, the page offers those of the day. */
export function BookPage(): ReactElement {
  const [params] = useUrlParams();
  const chosen = chosenDeparture.safeParse(params).data;
  return chosen ? <Booking chosen={chosen} /> : <SellPage />;
}
