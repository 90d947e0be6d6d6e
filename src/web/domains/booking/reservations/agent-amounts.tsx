import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { commissionOn } from '../../../../shared/booking/reservations/agent-commission';
import type { Currency } from '../../../../shared/money';
import { termsOn } from '../../../../shared/offer/pricing/net-price';
import { adjustedToTotal } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Quote } from '../../../../shared/offer/pricing/schemas';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { Amounts } from '../../offer/availability/amounts';
import { type AgentValues, collectedBy, getAgent } from './agent-inputs';
import { agentSaleTexts } from './agent-texts';

/** What one sale comes to between the supplier and its agent. */
export function AgentAmounts({
  charged,
  agentCommission,
  agentCollected,
  currency,
}: Record<'charged' | 'agentCommission' | 'agentCollected', number> & {
  currency: Currency;
}): ReactElement {
  const t = useTexts(agentSaleTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, currency);
  const owed = agentCollected - agentCommission;
  return (
    <Amounts
      label={t.fields.agent}
      rows={[
        [t.netPrice, money(charged - agentCommission)],
        [t.fields.agentCommission, money(agentCommission)],
        [t.collected, money(agentCollected)],
        [t.guestPays, money(Math.max(0, charged - agentCollected))],
      ]}
      total={[owed < 0 ? t.owedToAgent : t.agentOwes, money(Math.abs(owed))]}
    />
  );
}

/** For the desk form. `total` is a manager's price in place of the quote's. */
export function AgentQuote({
  sale,
  productId,
  date,
  quote,
  total = quote.total,
}: {
  sale: AgentValues['agent'];
  productId: string;
  date: string;
  quote: Quote;
  total?: number;
}): ReactNode {
  const t = useTexts(agentSaleTexts);
  const { id } = sale;
  const { data: agent } = useQuery({
    queryKey: ['agents', id],
    queryFn: id ? () => getAgent(id) : skipToken,
  });
  if (!agent) return null;
  const packages = quote.lines.map((line) => line.package);
  const terms = termsOn(agent, { product: { id: productId }, packages }, date);
  return (
    <Section title={agent.name} description={t.forStaff}>
      <AgentAmounts
        charged={total}
        agentCommission={commissionOn(adjustedToTotal(quote, total, 'PRICE_OVERRIDE'), terms)}
        agentCollected={collectedBy(sale, total)}
        currency={quote.currency}
      />
    </Section>
  );
}
