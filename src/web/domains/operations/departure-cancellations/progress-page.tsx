import { Alert, Button, Progress } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { api, bodyOf } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { ResellersToTell } from '../../booking/reservations/resellers-to-tell';
import { Answers, LinksToPassOn } from './choice-progress';
import { sellerText, totalsText, whenText } from './describe';
import { cancelDeparturePath } from '../../offer/calendar/cancel-path';
import { causeTexts } from './causes';
import { cancellationTexts } from './texts';

const POLL_MS = 700;
const ANSWERS_POLL_MS = 15_000;

const TONES = {
  MOVED: 'good',
  CANCELLED: 'neutral',
  SKIPPED: 'info',
  FAILED: 'bad',
  ASKED: 'waiting',
} as const;

export function CancellationPage(): ReactElement {
  const t = useTexts(cancellationTexts);
  const language = useLanguage();
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const { id }: { id: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['departure-cancellations', id, language],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/departure-cancellations/{id}', { params: { path: { id } } })),
    // Refunds to cards follow the run by a moment. Those in cash may take days.
    refetchInterval: ({ state: { data } }) => {
      const items = data?.items ?? [];
      if (items.some(({ outcome }) => !outcome)) return POLL_MS;
      if (items.some((each) => each.refundDue + each.refunding + each.refundStuck > 0))
        return 5 * POLL_MS;
      return items.some(({ outcome }) => outcome === 'ASKED') && ANSWERS_POLL_MS;
    },
  });

  return (
    <QueryResult query={query} main>
      {(run) => {
        const { departures, cause, authorName, createdAt, items } = run;
        const done = items.filter(({ outcome }) => outcome).length;
        const settled = done - items.filter(({ outcome }) => outcome === 'ASKED').length;
        const failed = items.find(({ outcome }) => outcome === 'FAILED');
        const totalOf = (part: 'refundDue' | 'refunding' | 'refundStuck'): string =>
          totalsText(
            items.map((each) => ({ amount: each[part], currency: each.currency })),
            format,
          );
        const [due, toCards] = [totalOf('refundDue'), totalOf('refunding')];
        const stuck = totalOf('refundStuck');
        return (
          <Page
            title={causeTexts[language][cause]}
            back={{ to: '/departure-cancellations', label: t.title }}
            description={
              <>
                {departures.map((each, index) => (
                  <div key={index}>
                    {each.name}, {whenText(each, format)}
                  </div>
                ))}
                {authorName} · {format.instant(createdAt)}
              </>
            }
          >
            {failed && (
              <Alert color="red" title={t.failedHint}>
                <Button
                  variant="default"
                  size="xs"
                  component={PathLink}
                  to={cancelDeparturePath({ ...failed, productId: failed.product.id })}
                >
                  {t.again}
                </Button>
              </Alert>
            )}
            <Answers run={run} />
            <ResellersToTell parties={items.filter(({ outcome }) => outcome !== 'SKIPPED')} />
            {stuck && (
              <Alert role="note" color="red">
                {t.stuckHint(stuck)}
              </Alert>
            )}
            {due && (
              <Alert role="note" color="yellow">
                {t.dueHint(due)}
              </Alert>
            )}
            {toCards && (
              <Alert role="note" color="blue">
                {t.refundingHint(toCards)}
              </Alert>
            )}
            <Section title={items.length > 0 ? t.progress(settled, items.length) : t.started}>
              {done < items.length && (
                <Progress aria-label={t.result} value={(done / items.length) * 100} />
              )}
              {items.length > 0 && (
                <DataTable
                  label={t.result}
                  items={items}
                  rowLink={(row) => `/reservations/${row.id}`}
                  columns={[
                    {
                      title: t.reservation,
                      render: ({ name }) => name,
                      detail: (row) =>
                        [
                          row.reference,
                          guestCount(row.guestCount),
                          sellerText(row),
                          !row.isReachable && t.unreachable,
                        ]
                          .filter(Boolean)
                          .join(' · '),
                    },
                    {
                      title: t.result,
                      render: ({ outcome }) => (
                        <StatusBadge tone={outcome ? TONES[outcome] : 'waiting'}>
                          {outcome ? t.outcomes[outcome] : t.waiting}
                        </StatusBadge>
                      ),
                      detail: ({ failure, moveTo, decidedBy }) =>
                        failure ??
                        [
                          moveTo && whenText(moveTo, format),
                          decidedBy && t.choice.deciders[decidedBy],
                        ]
                          .filter(Boolean)
                          .join(' · '),
                    },
                    {
                      title: t.refundTitle,
                      kind: 'number',
                      render: ({ refund, currency }) =>
                        refund > 0 ? format.money(refund, currency) : '—',
                      detail: ({
                        refund,
                        refundDue,
                        refunding,
                        refundStuck,
                        currency,
                        agentName,
                        agentCollects,
                        outcome,
                        buyer,
                        partnerName,
                      }) =>
                        refund === 0
                          ? outcome === 'CANCELLED' &&
                            buyer === 'PARTNER' &&
                            partnerName &&
                            t.resellerRefunds(partnerName)
                          : [
                              refundDue > 0 && t.refundDue(format.money(refundDue, currency)),
                              refunding > 0 && t.refunding(format.money(refunding, currency)),
                              refundStuck > 0 && t.refundStuck(format.money(refundStuck, currency)),
                              agentName &&
                                agentCollects !== 'OPERATOR' &&
                                t.agentHandsBack(agentName),
                            ]
                              .filter(Boolean)
                              .join(' · ') || t.refunded,
                    },
                  ]}
                />
              )}
            </Section>
            <LinksToPassOn items={items} />
          </Page>
        );
      }}
    </QueryResult>
  );
}
