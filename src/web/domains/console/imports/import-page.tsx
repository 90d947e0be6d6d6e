import { Alert, Button, Checkbox, Group, Progress, Text } from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { ROW_OUTCOMES } from '../../../../shared/console/imports/schemas';
import { sumOf } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { DeleteButton } from '../../../kit/delete-button';
import { Figures } from '../../../kit/figures';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import { MailLeft } from '../../messaging/allowances/allowance-notes';
import { ColumnMatching } from './column-matching';
import { ImportBadge } from './import-badge';
import { ImportRows } from './import-rows';
import { Questions } from './questions';
import { importTexts } from './texts';

type Run = Schemas['Import'];

/** Where the records of each kind are listed. */
const LISTS: Record<Run['kind'], string> = {
  bins: '/payments/bins',
  destinations: '/destinations',
  places: '/places',
  products: '/products',
  rates: '/products',
  mappings: '/partner/product-mapping',
  agents: '/agents',
  bookings: '/reservations',
  reservations: '/reservations',
  subscribers: '/contacts/subscription',
  payouts: '/payments/payouts',
};

const isUnderWay = (run?: Run): boolean =>
  run?.status === 'PREVIEWING' || run?.status === 'IMPORTING';

function Outcome({
  run,
  isPending,
  onStart,
}: {
  run: Run;
  isPending: boolean;
  onStart: () => void;
}): ReactElement {
  const t = useTexts(importTexts);
  const { number } = useFormat();
  const { id, kind, status, rows, counts, mailLimited } = run;
  const isPreview = status === 'PREVIEWING' || status === 'PREVIEWED';
  const done = sumOf(Object.values(counts));
  const changes = counts.created + counts.updated;

  return (
    <Section title={isPreview ? t.preview : t.result} description={isPreview && t.nothingSaved}>
      {isUnderWay(run) && (
        <div>
          <Progress value={(100 * done) / rows} animated aria-label={t.statuses[status]} />
          <Text c="dimmed" mt={4}>
            {t.progress(number(done), number(rows))}
          </Text>
        </div>
      )}
      <Figures
        items={ROW_OUTCOMES.map((outcome) => {
          const count = counts[outcome.toLowerCase() as keyof typeof counts];
          return {
            label: (isPreview ? t.planned : t.outcomes)[outcome],
            value: number(count),
            to: `/imports/${id}?outcome=${outcome}`,
            isFault: outcome === 'REFUSED' && count > 0,
          };
        })}
      />
      {!isUnderWay(run) && kind === 'subscribers' && <MailLeft of="bulk" />}
      {!isUnderWay(run) && mailLimited > 0 && <Text>{t.waitAdvice(number(mailLimited))}</Text>}
      {!isUnderWay(run) && counts.refused > mailLimited && (
        <Text>{mailLimited > 0 ? t.fixOthersAdvice : t.fixAdvice}</Text>
      )}
      {!isUnderWay(run) && (
        <Group gap="xs">
          {isPreview && changes > 0 && (
            <BusyButton loading={isPending} onClick={onStart}>
              {t.run(number(changes))}
            </BusyButton>
          )}
          {status === 'DONE' && (
            <Button component={PathLink} to={LISTS[kind]}>
              {t.toRecords}
            </Button>
          )}
          {counts.refused > 0 && (
            <SheetMenu
              sheets={[
                {
                  fileName: t.refusedRows,
                  load: (format) =>
                    api.GET('/api/v1/imports/{id}/refused', {
                      params: { path: { id }, query: { format } },
                      parseAs: 'blob',
                    }),
                },
              ]}
            >
              {t.refusedRows}
            </SheetMenu>
          )}
          <Button variant="default" component={PathLink} to={`/imports?kind=${kind}`}>
            {t.another}
          </Button>
        </Group>
      )}
    </Section>
  );
}

function Steps({ run }: { run: Run }): ReactElement {
  const t = useTexts(importTexts);
  const { id, kind, status, headings, options } = run;
  const [isChanging, setChanging] = useState(false);
  const queries = useQueryClient();
  const navigate = useNavigate();
  const params = { path: { id } };
  const pass = useMutation({
    mutationFn: (body?: Run['options']) =>
      bodyOf(
        body
          ? api.POST('/api/v1/imports/{id}/preview', { params, body })
          : api.POST('/api/v1/imports/{id}/start', { params }),
      ),
    onSuccess(started) {
      queries.setQueryData(['imports', id], started);
      setChanging(false);
    },
  });
  const isMatching = isChanging || status === 'MATCHING' || status === 'FAILED';
  const used = new Set(Object.values(options.columns));
  const ignored = headings.filter((heading, index) => heading && !used.has(index));

  return (
    <Page
      title={run.fileName}
      badge={<ImportBadge status={status} />}
      description={`${t.kinds[kind]}. ${t.keys[kind]}`}
      back={{ to: '/imports', label: t.title }}
      actions={
        !isUnderWay(run) && (
          <DeleteButton
            name={
              status === 'DONE' || status === 'FAILED' ? t.fileAlone(run.fileName) : run.fileName
            }
            remove={() => api.DELETE('/api/v1/imports/{id}', { params })}
            onDeleted={() => navigate({ to: '/imports' })}
          />
        )
      }
    >
      {status === 'FAILED' && <Alert color="red">{t.stopped}</Alert>}
      <Section
        title={t.columns.title}
        description={
          isMatching
            ? t.columns.description
            : [
                t.columns.matched(used.size, headings.length),
                ignored.length > 0 && t.columns.ignored(ignored.join(', ')),
              ]
                .filter(Boolean)
                .join(' ')
        }
        actions={
          !isMatching &&
          status === 'PREVIEWED' && (
            <Button variant="default" onClick={() => setChanging(true)}>
              {t.columns.change}
            </Button>
          )
        }
      >
        {isMatching && (
          <ColumnMatching run={run} isPending={pass.isPending} onPreview={pass.mutate} />
        )}
      </Section>
      {pass.error && <FindingsAlert findings={findingsOf(pass.error)} />}
      {!isMatching && (
        <>
          {kind === 'rates' && (status === 'PREVIEWED' || status === 'PREVIEWING') && (
            <Checkbox
              label={t.changeTerms}
              description={t.changeTermsHint}
              checked={options.changeTerms ?? false}
              onChange={({ currentTarget }) =>
                pass.mutate({ ...options, changeTerms: currentTarget.checked })
              }
            />
          )}
          {status === 'PREVIEWED' && <Questions run={run} onAnswer={pass.mutate} />}
          {(status !== 'PREVIEWED' || run.questions.length === 0) && (
            <Outcome run={run} isPending={pass.isPending} onStart={() => pass.mutate(undefined)} />
          )}
          {!isUnderWay(run) && <ImportRows run={run} />}
        </>
      )}
    </Page>
  );
}

export function ImportPage(): ReactElement {
  const { id }: { id: string } = useParams({ strict: false });
  const run = useQuery({
    queryKey: ['imports', id],
    queryFn: () => bodyOf(api.GET('/api/v1/imports/{id}', { params: { path: { id } } })),
    refetchInterval: ({ state }) => isUnderWay(state.data) && 500,
  });
  return (
    <QueryResult query={run} main>
      {(data) => <Steps key={id} run={data} />}
    </QueryResult>
  );
}
