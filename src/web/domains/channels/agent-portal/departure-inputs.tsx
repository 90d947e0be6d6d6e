import { Radio, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { ValueInputProps } from '../../../kit/inputs/typed-input';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import type { DatedCount } from '../../offer/availability/day-load';
import { saleTexts } from '../../offer/availability/texts';
import { SeatsDateInput } from '../../offer/availability/travel-date-input';
import { DepartureFacts } from './departure-facts';
import classes from './portal.module.css';
import { type AgentDeparture, getProductDepartures } from './queries';
import { portalTexts } from './texts';

/** Its calendar shows the seats that this agent may sell, and what its guest pays. */
export function AgentDateInput({
  productId,
  ...props
}: ValueInputProps<string> & { productId: string }): ReactElement {
  const sale = useTexts(saleTexts);
  // An agent is not told what others have sold or keep, nor of departures that have left.
  const read = async ({ from, to }: Days): Promise<DatedCount[]> =>
    (await getProductDepartures({ productId, date: from, to })).map((departure) => ({
      ...departure,
      sold: 0,
      kept: [],
      isPast: false,
    }));
  return (
    <SeatsDateInput
      label={sale.date}
      required
      {...props}
      source={{ key: ['agent', 'departures', productId], read }}
    />
  );
}

export function keyOf({
  package: sold,
  time,
}: Pick<AgentDeparture, 'time'> & { package: { id: string } }): string {
  return `${sold.id} ${time}`;
}

interface DepartureCardsProps {
  query: UseQueryResult<AgentDeparture[]>;
  chosen: AgentDeparture | undefined;
  onChoose: (departure: AgentDeparture) => void;
  path?: string;
  error?: ReactNode;
}

/** A product's departures of one day, to choose from. */
export function DepartureCards(props: DepartureCardsProps): ReactNode {
  const { query, chosen } = props;
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  if (!query.isEnabled) return null;
  return (
    <QueryResult query={query}>
      {(departures) => (
        <Radio.Group
          label={sale.departure}
          description={departures.length === 0 ? t.noneThatDay : !chosen && t.chooseDeparture}
          required
          data-path={props.path}
          error={props.error}
          value={chosen ? keyOf(chosen) : null}
          onChange={(key) => {
            const departure = departures.find((each) => keyOf(each) === key);
            if (departure) props.onChoose(departure);
          }}
        >
          <Stack gap="xs" mt={4}>
            {departures.map((each) => (
              <Radio.Card key={keyOf(each)} value={keyOf(each)} className={classes.departure}>
                <DepartureFacts departure={each} among={departures} />
              </Radio.Card>
            ))}
          </Stack>
        </Radio.Group>
      )}
    </QueryResult>
  );
}
