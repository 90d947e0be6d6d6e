import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PreviewedBalance } from '../../../../shared/booking/reservations/balance-schemas';
import type { Currency } from '../../../../shared/money';
import { defineTexts, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';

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

/** What a previewed change would do on the guest's cards. */
export function CardOutcome({
  balance,
  toCard,
  withdrawn,
  currency,
}: PreviewedBalance & { currency: Currency }): ReactNode {
  const t = useTexts(texts);
  const format = useFormat();
  if (toCard === 0 && withdrawn === 0) return null;
  const amounts = { withdrawn, toCard, byHand: -balance - toCard };
  return (
    <Text size="xs" c="dimmed" mt="xs">
      {(['withdrawn', 'toCard', 'byHand'] as const)
        .filter((name) => amounts[name] > 0)
        .map((name) => t[name](format.money(amounts[name], currency)))
        .join(' ')}
    </Text>
  );
}
