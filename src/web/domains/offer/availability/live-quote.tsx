import { Alert, Stack, Text } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { adjustedToTotal } from '../../../../shared/offer/pricing/quote-adjustments';
import { quoteInput } from '../../../../shared/offer/availability/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { QuoteLines } from './quote-lines';
import { saleTexts } from './texts';

type QuoteQuery = UseQueryResult<Schemas['QuoteReply']>;

/** Asks for a price as soon as the request is whole, and again whenever it changes. */
export function useQuote(request: unknown): QuoteQuery {
  const body = quoteInput.safeParse(request).data;
  return useQuery({
    queryKey: ['quotes', body],
    queryFn: body ? () => bodyOf(api.POST('/api/v1/quotes', { body })) : skipToken,
    placeholderData: body && keepPreviousData,
    gcTime: 0,
  });
}

interface LiveQuoteProps {
  query: QuoteQuery;
  /** A manager's price in place of the quote's. */
  total?: number;
  /** The same quote, with a promo code's discount. */
  withCode?: Schemas['CodeTrial'];
}

export function LiveQuote({ query, total, withCode }: LiveQuoteProps): ReactElement {
  const t = useTexts(saleTexts);
  const overridden = (quote: Schemas['Quote']): Schemas['Quote'] =>
    total === undefined ? quote : adjustedToTotal(quote, total, 'PRICE_OVERRIDE');
  return (
    <Section title={t.quote}>
      <Stack aria-live="polite" aria-busy={query.isPlaceholderData}>
        {query.isPending && !query.isFetching ? (
          <Text c="dimmed">{t.waiting}</Text>
        ) : (
          <QueryResult query={query}>
            {({ onSale, quote, reasons, seats, left }) => (
              <>
                {quote && (
                  <QuoteLines
                    promoCode={withCode?.promoCode.code}
                    quote={overridden(withCode?.quote ?? quote)}
                  />
                )}
                {onSale ? (
                  <Text c="dimmed">{t.takes(seats, left)}</Text>
                ) : (
                  <Alert role="status" color="yellow" title={t.notOnSale}>
                    <Findings findings={reasons} />
                  </Alert>
                )}
              </>
            )}
          </QueryResult>
        )}
      </Stack>
    </Section>
  );
}
