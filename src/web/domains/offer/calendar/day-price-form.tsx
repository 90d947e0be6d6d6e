import { Anchor, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import type { Channel } from '../../../../shared/channels';
import { dayPriceInput } from '../../../../shared/offer/pricing/day-price';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useConditionsText } from '../pricing/conditions-text';
import { pricingTexts } from '../pricing/texts';
import { guestTypeTexts } from '../products/guest-type-texts';
import { calendarTexts } from './texts';

interface DayPriceProps {
  departure: Schemas['Departure'];
  channel: Channel;
  isPast: boolean;
}

function Rates({
  departure: { package: sold, date },
  channel,
  isPast,
  price,
  onSaved,
}: DayPriceProps & { price: Schemas['DayPrice']; onSaved: () => void }): ReactElement {
  const t = useTexts(calendarTexts).dayPrice;
  const { channels } = useTexts(pricingTexts);
  const { types } = useTexts(guestTypeTexts);
  const conditionsText = useConditionsText();
  const readOnly = !useCan()('update', 'PriceContract') || isPast;
  const isReset = useRef(false);
  const form = useRecordForm({
    schema: dayPriceInput.omit({ version: true }),
    initialValues: { amounts: price.rates.map(({ amount }): number | null => amount) },
    version: price.version,
    onSaved,
    toInput: ({ amounts }) => ({ date, channel, amounts: isReset.current ? null : amounts }),
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/packages/{id}/day-price', {
          params: { path: { id: sold.id } },
          body: { ...input, version },
        }),
      ),
  });

  function reset(): void {
    isReset.current = true;
    void form.submission.submit();
    isReset.current = false;
  }

  const others = price.otherChannels.map((each) => channels[each]).join(', ');
  return (
    <Form
      form={form}
      passing
      readOnly={readOnly}
      submitLabel={t.set}
      actions={
        price.canReset && (
          <Button variant="default" onClick={reset}>
            {t.reset}
          </Button>
        )
      }
    >
      <Text c="dimmed">
        {t.from(price.contracts.map(({ name }) => name).join(', '))}{' '}
        {!readOnly && (
          <>
            {t.hint(sold.name)}{' '}
            {price.channel ? t.onlyChannel(channels[price.channel]) : others && t.except(others)}
          </>
        )}
      </Text>
      <FieldRow>
        {price.rates.map((rate, index) => (
          <MoneyInput
            key={index}
            label={[rate.guestType && types[rate.guestType], conditionsText(rate)]
              .filter(Boolean)
              .join(' · ')}
            required
            currency={price.currency}
            {...form.getInputProps(`amounts.${index}`)}
          />
        ))}
      </FieldRow>
    </Form>
  );
}

/** The rates of a departure's package on its day, which can be given amounts of their own. */
export function DayPriceForm(props: DayPriceProps): ReactElement {
  const t = useTexts(calendarTexts).dayPrice;
  const { product, package: sold, date } = props.departure;
  const params = { path: { id: sold.id }, query: { date, channel: props.channel } };
  const query = useQuery({
    queryKey: ['day-price', params],
    queryFn: () => bodyOf(api.GET('/api/v1/packages/{id}/day-price', { params })),
    gcTime: 0,
  });
  // A day's versions have no order, which a form counts on, so each save starts a new form.
  const [saves, setSaves] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  function startAfresh(): void {
    setSaves(saves + 1);
    frame.current?.focus();
  }

  return (
    <div ref={frame} tabIndex={-1} style={{ outline: 'none' }}>
      <QueryResult query={query}>
        {(price) =>
          price.rates.length > 0 ? (
            <Rates
              // Typed amounts belong to these rates by their order, so other rates start a new form.
              key={JSON.stringify([
                saves,
                price.currency,
                price.contracts,
                price.rates.map((rate) => ({ ...rate, amount: 0 })),
              ])}
              {...props}
              price={price}
              onSaved={startAfresh}
            />
          ) : (
            <Text>
              {price.isMixed ? t.mixed : t.none}{' '}
              <Anchor component={PathLink} to={editorPath(product.id, 'prices')} underline="always">
                {t.contracts}
              </Anchor>
            </Text>
          )
        }
      </QueryResult>
    </div>
  );
}
