import { Alert, Button, Checkbox, Group, Text, Textarea } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { localDateAt, localTimeAt } from '../../../../shared/dates';
import {
  type LeavingQuery,
  leavingQuery,
  retimingInput,
  retimingScope,
} from '../../../../shared/operations/retimings/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FindingsAlert } from '../../../kit/findings';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { ResellersToTell } from '../../booking/reservations/resellers-to-tell';
import { departureLinkTexts } from '../../offer/calendar/departure-links';
import {
  isReached,
  LeavingProducts,
  NoDeparture,
  Reach,
  unreachedFirst,
  useGuestColumn,
} from '../guest-messages/parts';
import { guestMessageTexts } from '../guest-messages/texts';
import { retimingTexts } from './texts';

type Retiming = Schemas['Retiming'];

function Parties({ parties, date }: { parties: Retiming['parties']; date: string }): ReactNode {
  const t = useTexts(retimingTexts);
  const { message } = useTexts(guestMessageTexts);
  const format = useFormat();
  const guestColumn = useGuestColumn();

  /** A pick-up may be on the evening before. */
  function clock(instant: string, timeZone: string): string {
    const moment = new Date(instant);
    return localDateAt(moment, timeZone) === date
      ? format.time(localTimeAt(moment, timeZone))
      : format.instant(instant, timeZone);
  }
  return (
    parties.length > 0 && (
      <DataTable
        label={t.reservations}
        items={unreachedFirst(parties)}
        columns={[
          guestColumn,
          {
            title: t.pickUp,
            render: ({ pickUp, timeZone }) =>
              pickUp &&
              (pickUp.from === pickUp.to ? (
                t.stays(clock(pickUp.from, timeZone))
              ) : (
                <>
                  {clock(pickUp.from, timeZone)} → <b>{clock(pickUp.to, timeZone)}</b>
                </>
              )),
          },
          { title: message, render: (party) => <Reach party={party} /> },
        ]}
      />
    )
  );
}

function LosingRuns({ result }: { result: Retiming }): ReactNode {
  const t = useTexts(retimingTexts);
  const parties = [...result.parties.filter(({ losesRun }) => losesRun), ...result.leftBehind];
  return (
    parties.length > 0 && (
      <Alert color="yellow" title={t.losingRuns}>
        {parties.map(({ name, reference }) => `${name} (${reference})`).join(', ')}
      </Alert>
    )
  );
}

function Summary({ result }: { result: Retiming }): ReactElement {
  const t = useTexts(retimingTexts);
  const { minutes, parties, runs, holds } = result;
  const unreached = parties.filter((party) => !isReached(party)).length;
  return (
    <>
      <Text role="status" fw={600}>
        {[
          minutes < 0 ? t.earlier(-minutes) : t.later(minutes),
          t.moving(parties.length, runs),
          holds > 0 && t.holds(holds),
          unreached > 0 && t.unreached(unreached),
        ]
          .filter(Boolean)
          .join(' ')}
      </Text>
      <LosingRuns result={result} />
      <ResellersToTell parties={result.parties} />
    </>
  );
}

interface Done {
  to: string;
  result: Retiming;
}

function RetimeForm({
  departure: { date, time },
  productIds,
  choice,
  onDone,
}: {
  departure: LeavingQuery;
  productIds: string[];
  choice: ReactNode;
  onDone: (done: Done) => void;
}): ReactElement {
  const t = useTexts(retimingTexts);
  const format = useFormat();
  const [to, setTo] = useState<string | null>(null);
  const [movesPastPickUps, setMovesPastPickUps] = useState(false);
  const scope = retimingScope.safeParse({ date, time, to, productIds, movesPastPickUps }).data;
  // What is confirmed is what was read, so the preview is fetched again only after a refusal.
  const preview = useQuery({
    queryKey: ['retimings', scope, useLanguage()],
    queryFn: scope
      ? () => bodyOf(api.POST('/api/v1/retimings/preview', { body: scope }))
      : skipToken,
    staleTime: 'static',
    gcTime: 0,
  });
  const fingerprint = preview.data?.result?.fingerprint;
  const parties = preview.data?.result?.parties ?? [];
  const pastPickUps = preview.data?.result?.pastPickUps ?? 0;
  const form = useRecordForm({
    schema: retimingInput,
    initialValues: { reason: '' },
    toInput: (values) => ({ ...values, ...scope, fingerprint }),
    async save(body) {
      onDone({ to: body.to, result: await bodyOf(api.POST('/api/v1/retimings', { body })) });
    },
    done: t.done,
    onRefused: () => preview.refetch(),
  });

  return (
    <>
      <Section title={t.departure}>
        <Form
          form={form}
          passing
          submitLabel={scope ? t.submitTo(format.time(scope.to)) : t.submit}
          isHeld={!fingerprint || preview.isFetching}
        >
          {choice}
          <TimeInput
            label={t.to}
            description={t.toHint}
            inputWrapperOrder={HINT_BELOW}
            styles={{ wrapper: { maxWidth: 160 } }}
            value={to}
            onChange={setTo}
          />
          <Textarea label={t.reason} autosize maxLength={500} {...form.getInputProps('reason')} />
          {(pastPickUps > 0 || movesPastPickUps) && (
            <Checkbox
              label={t.movesPast}
              description={t.movesPastHint}
              checked={movesPastPickUps}
              onChange={({ currentTarget }) => setMovesPastPickUps(currentTarget.checked)}
            />
          )}
          {scope && (
            <QueryResult query={preview}>
              {({ obstacles, result }) =>
                result ? <Summary result={result} /> : <FindingsAlert findings={obstacles} />
              }
            </QueryResult>
          )}
        </Form>
      </Section>
      {parties.length > 0 && (
        <Section title={t.reservations}>
          <Parties parties={parties} date={date} />
        </Section>
      )}
    </>
  );
}

function Outcome({ done: { to, result }, date }: { done: Done; date: string }): ReactElement {
  const t = useTexts(retimingTexts);
  const format = useFormat();
  const toCall = result.parties.filter((party) => !isReached(party));
  const hasRuns = result.runs > 0 || result.parties.some(({ losesRun }) => losesRun);
  return (
    <Section
      title={`${t.done}: ${format.time(to)}`}
      description={toCall.length > 0 ? t.toCall : undefined}
    >
      <LosingRuns result={result} />
      <ResellersToTell parties={result.parties} />
      <Parties parties={toCall} date={date} />
      <Group gap="xs">
        <Button component={PathLink} to={`/manifest?date=${date}`}>
          {t.toManifest}
        </Button>
        {hasRuns && (
          <Button variant="default" component={PathLink} to={`/plan?date=${date}`}>
            {t.toPlan}
          </Button>
        )}
      </Group>
    </Section>
  );
}

export function RetimePage(): ReactElement {
  const { chooseFirst } = useTexts(guestMessageTexts);
  const format = useFormat();
  const [{ date, time, productId, organizationId }] = useUrlParams();
  const departure = leavingQuery.safeParse({ date, time, productId, organizationId }).data;
  const [done, setDone] = useState<Done>();
  return (
    <Page
      title={useTexts(departureLinkTexts).retime}
      description={departure && `${format.date(departure.date)} · ${format.time(departure.time)}`}
    >
      {!departure ? (
        <NoDeparture title={chooseFirst} />
      ) : done ? (
        <Outcome done={done} date={departure.date} />
      ) : (
        <LeavingProducts departure={departure} isTicked={({ isSuggested }) => isSuggested}>
          {(productIds, choice) => (
            <RetimeForm {...{ departure, productIds, choice }} onDone={setDone} />
          )}
        </LeavingProducts>
      )}
    </Page>
  );
}
