import { Box, Button, Checkbox, Group, NativeSelect, Stack, Text, Textarea } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import {
  type CancellationCause,
  type CancelledDeparture,
} from '../../../../shared/operations/departure-cancellations/schemas';
import { sumOf } from '../../../../shared/money';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { ResellersToTell } from '../../booking/reservations/resellers-to-tell';
import { pricingTexts } from '../../offer/pricing/texts';
import { saleTexts } from '../../offer/availability/texts';
import { ChoiceInputs, daysOf, deadlineOf, usualTerms } from './choice-inputs';
import { sellerText, totalsText, whenText } from './describe';
import {
  ASK,
  chosenOption,
  isAsked,
  withAllAsked,
  optionKey,
  roomLeft,
  withAllThatFit,
  type Affected,
  type Moves,
} from './moves';
import { usePlanReading } from './plan-reading';
import { causeTexts } from './causes';
import { cancellationTexts } from './texts';

type Preview = Schemas['CancellationPreview'];

export function PlanSection({
  departures,
  preview,
  isPlaceholder,
}: {
  departures: CancelledDeparture[];
  preview: Preview;
  /** The preview is still that of the departures that were chosen before. */
  isPlaceholder: boolean;
}): ReactElement {
  const t = useTexts(cancellationTexts);
  const sale = useTexts(saleTexts);
  const { channels } = useTexts(pricingTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const causes = useTexts(causeTexts);
  const format = useFormat();
  const navigate = useNavigate();
  const [moves, setMoves] = useState<Moves>({});
  const [cause, setCause] = useState<CancellationCause>('WEATHER');
  const [message, setMessage] = useState('');
  const [spillsOver, setSpillsOver] = useState(true);
  const [terms, setTerms] = useState(() => usualTerms(new Date()));

  const reading = usePlanReading(departures, preview, isPlaceholder);
  const { reservations } = preview;
  const moving = reservations.flatMap((each) => {
    const option = chosenOption(each, moves);
    return option ? { reservationId: each.id, date: option.date, time: option.time } : [];
  });
  const asked = reservations.filter((each) => isAsked(each, moves));
  const deadline = deadlineOf(terms);
  const mayAsk = preview.days.length > 0;
  const totalOf = (part: (row: Affected) => number): string =>
    totalsText(
      reservations
        .filter((each) => !chosenOption(each, moves) && !isAsked(each, moves))
        .map((each) => ({ amount: part(each), currency: each.currency })),
      format,
    );
  const toCards = totalOf(({ toCard }) => toCard);
  const byAgents = totalOf(({ throughAgent }) => throughAgent);
  const byHand = totalOf(({ refund, toCard, throughAgent }) => refund - toCard - throughAgent);
  const checkedIn = sumOf(reservations.map((row) => row.checkedIn));
  const summary =
    reservations.length === 0
      ? t.nobody
      : [
          t.summary(moving.length, reservations.length - moving.length - asked.length),
          asked.length > 0 &&
            t.choice.summary(asked.length, deadline ? format.instant(deadline.toISOString()) : '…'),
          checkedIn > 0 && t.someCheckedIn(checkedIn),
          toCards && t.toCards(toCards),
          byAgents && t.byAgents(byAgents),
          byHand && t.byHand(byHand),
        ]
          .filter(Boolean)
          .join(' ');
  const targets = [
    ...new Map(
      reservations
        .flatMap(({ options }) => options)
        .map((option) => [optionKey(option), whenText(option, format)]),
    ),
  ].sort();

  async function start(): Promise<void> {
    const body = {
      departures,
      cause,
      message,
      moves: moving,
      choice:
        asked.length > 0
          ? {
              reservationIds: asked.map(({ id }) => id),
              days: daysOf(terms, preview.days),
              deadline: deadline?.toISOString() ?? '',
            }
          : undefined,
      previewed: reservations.map(({ id }) => id),
      expected: reservations.map((row) => ({
        id: row.id,
        guestCount: row.guestCount,
        checkedIn: row.checkedIn,
        refund: row.refund,
      })),
    };
    const { id } = await bodyOf(api.POST('/api/v1/departure-cancellations', { body }));
    await navigate({ to: `/departure-cancellations/${id}` });
  }

  function cancellingText({ refund, currency, buyer, partnerName }: Affected): string {
    if (refund > 0) return t.refund(format.money(refund, currency));
    return buyer === 'PARTNER' && partnerName ? t.leaveRefundTo(partnerName) : t.noRefund;
  }

  function choiceOf(row: Affected): ReactElement {
    const options = row.options.map((option) => {
      const left = roomLeft(preview, moves, option, row);
      return {
        value: optionKey(option),
        disabled: option.seats > left,
        label: `${t.moveTo(whenText(option.trip, format))}${left === Infinity ? '' : ` (${sale.left(left)})`}`,
      };
    });
    return (
      <NativeSelect
        aria-label={t.choiceFor(row.name)}
        value={chosenOption(row, moves) || isAsked(row, moves) ? moves[row.id] : ''}
        onChange={({ currentTarget }) => setMoves({ ...moves, [row.id]: currentTarget.value })}
        data={[
          {
            value: '',
            label: cancellingText(row),
          },
          ...(row.mayChoose && mayAsk ? [{ value: ASK, label: t.choice.ask }] : []),
          ...options,
        ]}
      />
    );
  }

  return (
    <Section title={t.reservations}>
      {targets.length > 0 && (
        <Group gap="xs">
          <NativeSelect
            aria-label={t.moveAll}
            value=""
            data={[
              { value: '', label: t.moveAll },
              ...targets.map(([value, label]) => ({ value, label })),
            ]}
            onChange={({ currentTarget }) =>
              setMoves(withAllThatFit(preview, moves, currentTarget.value, { spillsOver }))
            }
          />
          {reservations.some((each) => each.mayChoose) && (
            <Button variant="default" onClick={() => setMoves(withAllAsked(preview, moves))}>
              {t.choice.askAll}
            </Button>
          )}
          {moving.length + asked.length > 0 && (
            <Button variant="subtle" px="xs" onClick={() => setMoves({})}>
              {t.cancelAll}
            </Button>
          )}
        </Group>
      )}
      {targets.length > 0 && (
        <Checkbox
          label={t.spillsOver}
          checked={spillsOver}
          onChange={({ currentTarget }) => setSpillsOver(currentTarget.checked)}
        />
      )}
      {asked.length > 0 && <ChoiceInputs open={preview.days} value={terms} onChange={setTerms} />}
      <Stack component="ul" gap="sm" m={0} p={0}>
        {reservations.map((row) => (
          <Group
            key={row.id}
            component="li"
            gap="xs"
            pt="sm"
            style={{ borderTop: '1px solid var(--kervan-line)' }}
          >
            <Box flex="1 1 16rem">
              <Text fw={550}>
                {row.name} · {guestCount(row.guestCount)}
              </Text>
              <Text size="xs" c="dimmed">
                {[
                  row.reference,
                  sellerText(row) ?? channels[row.channel],
                  departures.length > 1
                    ? `${row.product.name}, ${whenText(row, format)}`
                    : row.time !== departures[0]?.time && whenText(row, format),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
              {row.checkedIn > 0 && (
                <StatusBadge tone="waiting">
                  {t.checkedIn(row.checkedIn, row.guestCount)}
                </StatusBadge>
              )}
              {!row.isReachable && (
                <Text size="xs" c="var(--mantine-color-error)">
                  {isAsked(row, moves) ? t.choice.unreachable : t.unreachable}
                </Text>
              )}
            </Box>
            <Box flex="1 1 16rem">{choiceOf(row)}</Box>
          </Group>
        ))}
      </Stack>
      <ResellersToTell parties={reservations} />
      <NativeSelect
        label={t.cause}
        data={optionsFrom(causes)}
        value={cause}
        onChange={({ currentTarget }) => setCause(currentTarget.value as CancellationCause)}
      />
      {reservations.length > 0 && (
        <Textarea
          label={t.message}
          description={t.messageHint}
          autosize
          maxLength={500}
          value={message}
          onChange={({ currentTarget }) => setMessage(currentTarget.value)}
        />
      )}
      <Group justify="space-between" gap="xs">
        <Text role="status" fw={600}>
          {summary}
        </Text>
        <SingleAction
          dangerous
          name={causes[cause]}
          wording={{
            label: t.start,
            done: t.started,
            confirm: `${summary} ${reservations.length > 0 ? t.final : ''}`,
          }}
          reading={reading}
          run={start}
        />
      </Group>
    </Section>
  );
}
