import { Alert } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import {
  agentChangeFields,
  type AgentChangeFields,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { Amounts } from '../../offer/availability/amounts';
import type { AgentReservation } from './queries';
import { portalTexts } from './texts';

/** What a change or a cancellation would cost, which is shown before it is confirmed. */

type Preview = UseQueryResult<Schemas['AgentPreview']>;

/** A preview is never refetched by itself, so what is confirmed is what was read. */
export const AS_READ = { staleTime: 'static', gcTime: 0 } as const;

export function useChangePreview({ id, version }: AgentReservation, change: unknown): Preview {
  const parsed = agentChangeFields.safeParse(change).data;
  // Names and passports change no price, so typing them asks for no new preview.
  const body = parsed && {
    ...parsed,
    guests: parsed.guests?.map(({ name, passport, ...guest }) => guest),
  };
  return useQuery({
    queryKey: ['agent', 'change-preview', id, version, body],
    queryFn: body
      ? () =>
          bodyOf(
            api.POST('/api/v1/agent/reservations/{id}/changes/preview', {
              params: { path: { id } },
              body,
            }),
          )
      : skipToken,
    placeholderData: body && keepPreviousData,
    ...AS_READ,
  });
}

/** Until the preview of this very change is on the screen, the charge that was read is the present one. */
function chargeRead({ charged }: AgentReservation, preview: Preview): number {
  return preview.data?.charged ?? charged;
}

/** All that would be owed or refunded, through the agent or not. */
export function balanceRead({ data, isPlaceholderData }: Preview): number | undefined {
  if (!data || isPlaceholderData || data.reasons.length > 0) return undefined;
  return data.balance + data.collect - data.handBack;
}

export function sendChange(
  reservation: AgentReservation,
  change: AgentChangeFields,
  version: number,
  preview: Preview,
): Promise<unknown> {
  return bodyOf(
    api.POST('/api/v1/agent/reservations/{id}/changes', {
      params: { path: { id: reservation.id } },
      body: {
        ...change,
        version,
        expectedCharge: chargeRead(reservation, preview),
        expectedBalance: balanceRead(preview),
      },
    }),
  );
}

export function Outcome({
  reservation,
  preview,
}: {
  reservation: AgentReservation;
  preview: Preview;
}): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, reservation.currency);
  return (
    <div aria-live="polite" aria-busy={preview.isPlaceholderData}>
      {preview.isEnabled && (
        <QueryResult query={preview}>
          {({ reasons, charged, kept, commission, handBack, collect, balance }) =>
            reasons.length > 0 ? (
              <Alert role="status" color="yellow">
                <Findings findings={reasons} />
              </Alert>
            ) : (
              <Amounts
                label={t.price}
                rows={[
                  [t.guestPays, money(charged)],
                  kept > 0 && [t.kept, money(kept)],
                  [t.youEarn, money(commission)],
                  balance !== 0 && [
                    balance > 0 ? t.onTheDay : t.supplierRefunds,
                    money(Math.abs(balance)),
                  ],
                ]}
                total={
                  collect + handBack === 0
                    ? [t.nothingNow, '']
                    : [collect > 0 ? t.collect : t.handBack, money(collect + handBack)]
                }
              />
            )
          }
        </QueryResult>
      )}
    </div>
  );
}
