import {
  Anchor,
  Button,
  Group,
  Paper,
  SegmentedControl,
  Select,
  Text,
  VisuallyHidden,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendarOff, IconSend, IconSparkles } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { CARRIERS_OF } from '../../../../shared/operations/runs/day';
import { RUN_KINDS, type RunKind } from '../../../../shared/run-kinds';
import { BusyButton } from '../../../kit/busy-button';
import { Dialog } from '../../../kit/dialog';
import { EmptyState } from '../../../kit/empty-state';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { DepartureLinks } from '../../offer/calendar/departure-links';
import {
  type Board,
  BoardContext,
  type BoardView,
  departuresOf,
  guestsIn,
  type Moving,
  partOn,
  type Party,
  type Timed,
  useClock,
} from './board-context';
import { CrewLinks } from '../crew/crew-links';
import { CrewReports } from '../crew/crew-reports';
import { FilingsLink } from '../uetds/board-parts';
import { BoardGrid } from './board-grid';
import { ProposalBar, useProposing } from './proposal';
import { PublishForm } from './publish-form';
import { NewRunForm, RunForm } from './run-form';
import { SplitDialog } from './split-dialog';
import { planTexts } from './texts';
import { TimeDialog } from './time-dialog';
import { useEdits } from './use-edits';
import { WorkList } from './work-list';

/** The kinds of run that are worth showing. The first is shown unless another is chosen. */
function kindsOn({ parties, runs, resources }: Board): RunKind[] {
  const isUsed = (kind: RunKind): boolean =>
    runs.some((run) => run.kind === kind) || parties.some((party) => party.runs[kind].isNeeded);
  if (isUsed('LOAD') && !isUsed('RIDE')) return ['LOAD', 'RIDE'];
  const hasLoads = isUsed('LOAD') || resources.some(({ kind }) => CARRIERS_OF.LOAD.includes(kind));
  return hasLoads ? [...RUN_KINDS] : ['RIDE'];
}

export function DayPlan({ stored }: { stored: Board }): ReactElement {
  const t = useTexts(planTexts);
  const can = useCan();
  const clock = useClock();
  const [params, setParams] = useUrlParams();
  const drawer = useDrawer('run');
  const [boarding, setBoarding] = useState<Party[]>([]);
  const [timed, setTimed] = useState<Timed>();
  const [splitting, setSplitting] = useState<Moving>();
  const [isPublishing, publishing] = useDisclosure();

  const kinds = kindsOn(stored);
  const kind = kinds.find((each) => each === params.kind) ?? kinds[0] ?? 'RIDE';
  const departures = departuresOf(stored);
  const departsAt = departures.find(({ startsAt }) => startsAt === params.departure)?.startsAt;
  const scope = { date: stored.date, organizationId: stored.organizationId, departsAt };
  const proposing = useProposing(scope);
  const { news, tidy, ...edits } = useEdits(stored, kind);
  const { shown } = proposing;
  const board = shown?.board ?? stored;
  const mayEdit = can('update', 'Run') && !shown;

  const isAsked = (start: string): boolean => (departsAt ?? start) === start;
  const asked = board.parties.filter(({ startsAt }) => isAsked(startsAt));
  const waitingFor = (each: RunKind): Party[] =>
    asked.flatMap((party) => partOn(party, each, null) ?? []);
  const untold = board.work.filter((work) => work.kind === 'UNTOLD');
  const view: BoardView = {
    board,
    kind,
    runs: board.runs.filter(
      (run) =>
        run.kind === kind &&
        (isAsked(run.departsAt) || asked.some((party) => partOn(party, kind, run.id))),
    ),
    parties: new Map(board.parties.map((party) => [party.id, party])),
    resources: new Map(board.resources.map((resource) => [resource.id, resource])),
    untold: new Set(untold.map(({ reservationId }) => reservationId)),
    proposedRunIds: shown?.changedRunIds,
    edits: mayEdit
      ? {
          ...edits,
          addRun(parties) {
            setBoarding(parties);
            drawer.open('new');
          },
          editRun: ({ id }) => drawer.open(id),
          askTime: setTimed,
          askSplit: setSplitting,
        }
      : undefined,
  };
  const [first, second] = departures.filter(({ startsAt }) => isAsked(startsAt));
  const alone = second ? undefined : first;
  const edited = stored.runs.find(({ id }) => id === drawer.value);
  const hasCarriers = stored.resources.some((each) => each.active && each.capacity !== null);
  const hasNews =
    untold.length > 0 || stored.runs.some((run) => !run.publishedAt && run.stops.length > 0);

  function labelOf(each: RunKind): string {
    const waiting = guestsIn(waitingFor(each).filter(({ runs }) => runs[each].isNeeded));
    return waiting > 0 ? `${t.kinds[each]} (${waiting})` : t.kinds[each];
  }

  if (stored.parties.length + stored.runs.length === 0)
    return (
      <Paper>
        <EmptyState icon={IconCalendarOff} title={t.nothing} description={t.nothingHint} />
      </Paper>
    );

  return (
    <BoardContext value={view}>
      <Group gap="xs">
        {kinds.length > 1 && (
          <SegmentedControl
            aria-label={t.kind}
            value={kind}
            onChange={(chosen) => setParams({ kind: chosen })}
            data={RUN_KINDS.map((each) => ({ value: each, label: labelOf(each) }))}
          />
        )}
        {departures.length > 1 && (
          <Select
            w={170}
            aria-label={t.departure}
            placeholder={t.allDepartures}
            clearable
            value={departsAt ?? null}
            onChange={(chosen) => setParams({ departure: chosen ?? undefined })}
            data={departures.map(({ startsAt, timeZone }) => ({
              value: startsAt,
              label: clock(startsAt, timeZone),
            }))}
          />
        )}
        {alone && !shown && (
          <DepartureLinks
            departure={{
              date: stored.date,
              time: localTimeAt(new Date(alone.startsAt), alone.timeZone),
              organizationId: stored.organizationId,
            }}
            hasGuests
          />
        )}
        {mayEdit && (
          <Group gap="xs" ml={{ sm: 'auto' }}>
            <FilingsLink board={stored} />
            <CrewLinks date={stored.date} organizationId={stored.organizationId} />
            {hasCarriers && (
              <BusyButton
                variant={stored.runs.length > 0 ? 'default' : 'filled'}
                leftSection={<IconSparkles size={16} aria-hidden />}
                loading={proposing.isWorking}
                onClick={() => proposing.propose(false)}
              >
                {t.propose.action}
              </BusyButton>
            )}
            {stored.runs.length > 0 && (
              <Button
                variant={hasNews ? 'filled' : 'default'}
                leftSection={<IconSend size={16} aria-hidden />}
                onClick={publishing.open}
              >
                {t.publish.action}
              </Button>
            )}
          </Group>
        )}
      </Group>
      {mayEdit && !hasCarriers && (
        <Text c="dimmed">
          {t.noResources}{' '}
          <Anchor component={PathLink} to="/resources">
            {t.toResources}
          </Anchor>
        </Text>
      )}
      {shown && (
        <ProposalBar proposing={proposing} shown={shown} hasRuns={stored.runs.length > 0} />
      )}
      <CrewReports date={stored.date} organizationId={stored.organizationId} />
      <WorkList work={board.work} onSeen={mayEdit ? tidy : undefined} />
      <BoardGrid waiting={waitingFor(kind)} />
      <VisuallyHidden role="status">{news}</VisuallyHidden>

      {mayEdit && (
        <FormDrawer drawer={drawer} size="md" title={edited?.name ?? t.run.add}>
          {drawer.value === 'new' ? (
            <NewRunForm boarding={boarding} shown={departsAt} />
          ) : edited ? (
            <RunForm run={edited} onRemoved={drawer.close} />
          ) : (
            <Text c="dimmed">{t.run.gone}</Text>
          )}
        </FormDrawer>
      )}
      {timed && <TimeDialog timed={timed} onClose={() => setTimed(undefined)} />}
      {splitting && <SplitDialog moving={splitting} onClose={() => setSplitting(undefined)} />}
      <Dialog opened={isPublishing} size="lg" title={t.publish.title} onClose={publishing.close}>
        <PublishForm scope={scope} onClose={publishing.close} />
      </Dialog>
    </BoardContext>
  );
}
