import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { dueThroughAgent } from '../../../../shared/booking/reservations/agent-commission';
import type { PreviewedBalance } from '../../../../shared/booking/reservations/balance-schemas';
import type { Schemas } from '../../../api/client';
import { defineTexts, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { agentSaleTexts } from './agent-texts';

const texts = defineTexts({
  en: {
    toCard: (amount: string) => `${amount} goes back to the card by itself.`,
    byHand: (amount: string) => `${amount} is for you to pay back.`,
    withdrawn: (amount: string) =>
      `A card refund has not been sent yet. ${amount} of it is withdrawn, and pays for this change.`,
  },
  tr: {
    toCard: (amount) => `${amount} karta kendiliğinden iade edilir.`,
    byHand: (amount) => `${amount} tutarını sizin iade etmeniz gerekir.`,
    withdrawn: (amount) =>
      `Henüz gönderilmemiş bir kart iadesi var. Bunun ${amount} tutarındaki kısmı geri çekilir ve bu değişikliğe sayılır.`,
  },
});

/** What a previewed change would do on the guest's cards, and through their agent. */
export function CardOutcome({
  balance,
  toCard,
  withdrawn,
  reservation,
}: PreviewedBalance & { reservation: Schemas['Reservation'] }): ReactNode {
  const t = { ...useTexts(texts), ...useTexts(agentSaleTexts) };
  const format = useFormat();
  const takesMore = dueThroughAgent(reservation, balance + toCard);
  if (toCard === 0 && withdrawn === 0 && takesMore === 0) return null;
  const amounts = {
    withdrawn,
    toCard,
    takesMore,
    handsBack: -takesMore,
    byHand: takesMore - balance - toCard,
  };
  return (
    <Text size="xs" c="dimmed" mt="xs">
      {(['withdrawn', 'toCard', 'takesMore', 'handsBack', 'byHand'] as const)
        .filter((name) => amounts[name] > 0)
        .map((name) => t[name](format.money(amounts[name], reservation.currency)))
        .join(' ')}
    </Text>
  );
}
