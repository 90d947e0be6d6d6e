import { Alert, Button, Checkbox, Group, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import type { PublicationScope } from '../../../../shared/operations/runs/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { planTexts } from './texts';

const MOST_NAMED = 6;

type Shown = Schemas['PlanProposal'] & { asked: PublicationScope & { replace: boolean } };

export interface Proposing {
  shown: Shown | undefined;
  isWorking: boolean;
  isApplying: boolean;
  propose: (replace: boolean) => void;
  apply: (shown: Shown) => void;
  discard: () => void;
}

/** A proposal is never refetched by itself, so the one that is applied is the one that was read. */
export function useProposing(scope: PublicationScope): Proposing {
  const t = useTexts(planTexts);
  const queryClient = useQueryClient();
  const [shown, setShown] = useState<Shown>();
  const preview = useMutation({
    mutationFn: async (asked: Shown['asked']) => ({
      ...(await bodyOf(api.POST('/api/v1/plan/proposal/preview', { body: asked }))),
      asked,
    }),
    onSuccess: setShown,
    onError: notify.failed,
  });
  const applying = useMutation({
    mutationFn: ({ asked, fingerprint }: Shown) =>
      api.POST('/api/v1/plan/proposal', { body: { ...asked, fingerprint } }),
    async onSuccess() {
      await queryClient.invalidateQueries();
      setShown(undefined);
      notify.success(t.propose.done);
    },
    onError(error, { asked }) {
      notify.failed(error);
      preview.mutate(asked);
    },
  });
  return {
    shown: shown?.asked.departsAt === scope.departsAt ? shown : undefined,
    isWorking: preview.isPending,
    isApplying: applying.isPending,
    propose: (replace) => preview.mutate({ ...scope, replace }),
    apply: applying.mutate,
    discard: () => setShown(undefined),
  };
}

export function ProposalBar({
  proposing,
  shown,
  hasRuns,
}: {
  proposing: Proposing;
  shown: Shown;
  hasRuns: boolean;
}): ReactElement {
  const t = useTexts(planTexts);
  const { board, changedRunIds, removedRuns, leftOut } = shown;
  const isEmpty = changedRunIds.length + removedRuns === 0;

  function namesOf(some: Shown['leftOut']): string {
    const left = board.parties.filter(({ id }) => some.some((each) => each.reservationId === id));
    const names = left.slice(0, MOST_NAMED).map(({ name }) => name);
    return [
      ...names,
      ...(left.length > MOST_NAMED ? [t.work.more(left.length - MOST_NAMED)] : []),
    ].join(', ');
  }

  return (
    <Alert role="status" color="blue" icon={<IconSparkles aria-hidden />} title={t.propose.title}>
      <Group justify="space-between" align="flex-start" gap="sm">
        <div>
          <Text>
            {isEmpty ? t.propose.nothing : t.propose.summary(changedRunIds.length, removedRuns)}
          </Text>
          {[...groupedBy(leftOut, ({ cause }) => cause)].map(([cause, some]) => (
            <Text key={cause}>
              <strong>{t.propose.causes[cause]}:</strong> {namesOf(some)}
            </Text>
          ))}
          {hasRuns && (
            <Checkbox
              mt="xs"
              label={t.propose.replace}
              checked={shown.asked.replace}
              onChange={({ currentTarget }) => proposing.propose(currentTarget.checked)}
            />
          )}
        </div>
        <Group gap="xs">
          <Button variant="default" onClick={proposing.discard}>
            {t.propose.discard}
          </Button>
          <BusyButton
            disabled={isEmpty}
            loading={proposing.isApplying || proposing.isWorking}
            onClick={() => proposing.apply(shown)}
          >
            {t.propose.apply}
          </BusyButton>
        </Group>
      </Group>
    </Alert>
  );
}
