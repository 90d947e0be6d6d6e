import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { PublicationScope } from '../../../../shared/operations/runs/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import { ResellersToTell } from '../../booking/reservations/resellers-to-tell';
import { useClock } from './board-context';
import classes from './board.module.css';
import { planTexts } from './texts';

type Told = Schemas['PlanPublication']['parties'][number];

const isReached = ({ reach }: Told): boolean => reach === 'EMAIL' || reach === 'SMS';

function ToldList({
  title,
  hint,
  parties,
}: {
  title: string;
  hint?: string;
  parties: Told[];
}): ReactNode {
  const t = useTexts(planTexts);
  const clock = useClock();
  if (parties.length === 0) return null;
  return (
    <div>
      <Title order={3} size="h4">
        {title}
      </Title>
      {hint && <Text c="dimmed">{hint}</Text>}
      <ul className={classes.told} aria-label={title} tabIndex={0}>
        {parties.map((party) => (
          <li key={party.id}>
            <div>
              <Text fw={600}>{party.name}</Text>
              <Text size="xs" c="dimmed">
                {[
                  t.publish.reach[party.reach],
                  party.seller && !party.resellerToTell && t.publish.through(party.seller),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
              {!isReached(party) && party.phone && (
                <Anchor href={`tel:${party.phone}`}>{party.phone}</Anchor>
              )}
            </div>
            <div>
              <Text fw={600}>{clock(party.to, party.timeZone)}</Text>
              <Text size="xs" c="dimmed">
                {[
                  party.place,
                  party.from &&
                    party.from !== party.to &&
                    t.publish.was(clock(party.from, party.timeZone)),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Shows who will be told. It is read once, so that what is published is what was read. */
export function PublishForm({
  scope,
  onClose,
}: {
  scope: PublicationScope;
  onClose: () => void;
}): ReactElement {
  const t = useTexts(planTexts);
  const common = useTexts(commonTexts);
  const queryClient = useQueryClient();
  const preview = useQuery({
    queryKey: ['plan', 'publication', scope],
    queryFn: () => bodyOf(api.POST('/api/v1/plan/publication/preview', { body: scope })),
    gcTime: 0,
    staleTime: 'static',
  });
  const publishing = useMutation({
    mutationFn: (fingerprint: string) =>
      api.POST('/api/v1/plan/publication', { body: { ...scope, fingerprint } }),
    async onSuccess() {
      await queryClient.invalidateQueries();
      notify.success(t.publish.done);
      onClose();
    },
    onError: () => preview.refetch(),
  });

  return (
    <QueryResult query={preview}>
      {({ newRuns, unchanged, unassigned, obstacles, parties, fingerprint }) => {
        const [told, unreachable] = [
          parties.filter(isReached),
          parties.filter((each) => !isReached(each)),
        ];
        const isEmpty = newRuns + parties.length === 0;
        const findings = publishing.isError ? findingsOf(publishing.error) : obstacles;
        return (
          <Stack>
            {findings.length > 0 && <FindingsAlert findings={findings} />}
            <div>
              {isEmpty && <Text>{t.publish.nothing}</Text>}
              {newRuns > 0 && <Text>{t.publish.newRuns(newRuns)}</Text>}
              {unchanged > 0 && <Text>{t.publish.unchanged(unchanged)}</Text>}
              {unassigned > 0 && <Text fw={600}>{t.publish.unassigned(unassigned)}</Text>}
            </div>
            <ResellersToTell parties={parties} />
            <ToldList
              title={t.publish.unreachable(unreachable.length)}
              hint={t.publish.unreachableHint}
              parties={unreachable}
            />
            <ToldList title={t.publish.told(told.length)} parties={told} />
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={onClose}>
                {common.cancel}
              </Button>
              <BusyButton
                disabled={isEmpty || obstacles.length > 0}
                loading={publishing.isPending}
                onClick={() => publishing.mutate(fingerprint)}
              >
                {t.publish.action}
              </BusyButton>
            </Group>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
