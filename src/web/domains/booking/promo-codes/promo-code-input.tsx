import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { codeTrialInput } from '../../../../shared/booking/promo-codes/schemas';
import { email as address } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { findingsOf } from '../../../kit/findings';
import { HINT_BELOW } from '../../../kit/form/form';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { promoCodeTexts } from './texts';

const TYPING_PAUSE = 300;

export interface CodeTrial {
  /** The quote with the code's line. Its total is what the guest pays. */
  result?: Schemas['CodeTrial'];
  fault?: string;
  /** A code is typed, and what it gives is not known yet. */
  isPending: boolean;
}

/** Asks what a typed code gives. `sale` is the request of `useQuote`. */
export function useCodeTrial(typed: string, sale: unknown, email?: string): CodeTrial {
  const [promoCode] = useDebouncedValue(typed.trim(), TYPING_PAUSE);
  const input = { promoCode, sale, email: address.safeParse(email).data };
  const body = promoCode ? codeTrialInput.safeParse(input).data : undefined;
  const { data, error, isLoading } = useQuery({
    queryKey: ['promo-code-trials', body],
    queryFn: body ? () => bodyOf(api.POST('/api/v1/promo-code-trials', { body })) : skipToken,
    gcTime: 0,
  });
  if (promoCode !== typed.trim()) return { isPending: typed.trim() !== '' };
  return error
    ? { fault: findingsOf(error)[0]?.message, isPending: false }
    : { result: data, isPending: isLoading };
}

interface PromoCodeInputProps {
  value: string;
  onChange: (value: string) => void;
  error?: ReactNode;
  trial: CodeTrial;
}

export function PromoCodeInput({
  value,
  onChange,
  error,
  trial,
}: PromoCodeInputProps): ReactElement {
  const t = useTexts(promoCodeTexts);
  const format = useFormat();
  const { result, fault } = trial;
  return (
    <TextInput
      label={t.input}
      data-path="promoCode"
      autoComplete="off"
      spellCheck={false}
      maxLength={100}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      error={error ?? fault}
      description={
        result && t.takesOff(format.money(result.promoCode.discount, result.quote.currency))
      }
      inputWrapperOrder={HINT_BELOW}
    />
  );
}
