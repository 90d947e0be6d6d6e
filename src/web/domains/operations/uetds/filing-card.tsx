import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { ministryErrorText } from '../../../../shared/operations/uetds/ministry-errors';
import { PERSON_GAPS } from '../../../../shared/operations/uetds/passengers';
import {
  FILING_ZONE,
  type FilingMode,
  filesAutomatically,
} from '../../../../shared/operations/uetds/schemas';
import { api } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { Findings } from '../../../kit/findings';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Facts, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { SheetMenu, type SheetSource } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import type { Filing } from './filing-day';
import { StateBadge } from './state-badge';
import { uetdsTexts } from './texts';
import { UnsureForm } from './unsure-form';

type Person = Filing['crew'][number] | Filing['passengers'][number];

function lacksDetails(person: Person): boolean {
  return person.missing.length > 0 && !('isNoShow' in person && person.isNoShow);
}

/** A party has one form, so those of its guests who only lack details can share a line. */
function byParty(people: Person[]): Person[] {
  const groups = groupedBy(people, (person) =>
    'reservationId' in person && !person.refusal ? person.reservationId : person.id,
  );
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? [];
    const missing = PERSON_GAPS.filter((gap) =>
      [first, ...others].some((person) => person.missing.includes(gap)),
    );
    return { ...first, name: `${first.name} +${others.length}`, missing };
  });
}

function People({ people }: { people: Person[] }): ReactElement {
  const t = useTexts(uetdsTexts);
  const party = useDrawer('party');
  return (
    <Stack component="ul" gap={6} m={0} p={0} style={{ listStyle: 'none' }}>
      {people.map((person) => {
        const isCrew = 'role' in person;
        const action = lacksDetails(person) ? t.fillIn : t.edit;
        return (
          <Group component="li" key={person.id} justify="space-between" align="start" wrap="nowrap">
            <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
              <Text>
                {person.name}{' '}
                <Text span c="dimmed">
                  · {isCrew ? t.roles[person.role] : person.reference}
                  {!isCrew && person.isNoShow && ` · ${t.noShow}`}
                  {lacksDetails(person) &&
                    ` · ${t.missing}: ${person.missing.map((gap) => t.gaps[gap]).join(', ')}`}
                </Text>
              </Text>
              {person.refusal && (
                <Text fw={550}>
                  {t.ministrySays}: <span lang="tr">{person.refusal}</span>
                </Text>
              )}
            </div>
            <Anchor
              component={PathLink}
              to={isCrew ? `/resources/${person.id}` : party.linkTo(person.reservationId)}
              aria-label={t.forPerson(action, person.name)}
              flex="none"
              py={2}
            >
              {action}
            </Anchor>
          </Group>
        );
      })}
    </Stack>
  );
}

function Actions({ filing: { runId, actions, fingerprint } }: { filing: Filing }): ReactElement {
  const t = useTexts(uetdsTexts);
  const route = useDrawer('route');
  const queryClient = useQueryClient();
  const params = { path: { id: runId } };
  const act = useMutation({
    mutationFn: (action: 'send' | 'byHand' | 'notByHand') =>
      action === 'send'
        ? api.POST('/api/v1/runs/{id}/filing/send', { params })
        : api.PUT('/api/v1/runs/{id}/filing/by-hand', {
            params,
            body: { fingerprint: action === 'byHand' ? fingerprint : null },
          }),
    onSuccess: (_, action) => action === 'send' && notify.success(t.sending),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['filings'] }),
  });
  return (
    <>
      {(['send', 'byHand', 'notByHand'] as const)
        .filter((action) => actions.includes(action))
        .map((action) => (
          <BusyButton
            key={action}
            variant="default"
            loading={act.isPending && act.variables === action}
            onClick={() => act.mutate(action)}
          >
            {action === 'send' && actions.includes('answer') ? t.lookAgain : t[action]}
          </BusyButton>
        ))}
      {actions.includes('route') && (
        <Button variant="default" onClick={() => route.open(runId)}>
          {t.route.title}
        </Button>
      )}
    </>
  );
}

interface FilingCardProps {
  filing: Filing;
  mode: FilingMode;
  planPath: string;
  sheets: SheetSource[];
}

export function FilingCard({ filing, mode, planPath, sheets }: FilingCardProps): ReactElement {
  const t = useTexts(uetdsTexts);
  const format = useFormat();
  const language = useLanguage();
  const mayAct = useCan()('update', 'Filing');
  const { route, reference, failure, refusals, missing, vehicleId } = filing;
  const everyone = [...filing.crew, ...filing.passengers];
  const open = everyone.filter((person) => lacksDetails(person) || person.refusal);
  return (
    <Section title={filing.name} actions={<StateBadge filing={filing} mode={mode} />}>
      <Facts
        items={[
          { label: t.facts.start, value: format.instant(filing.startsAt, FILING_ZONE) },
          { label: t.facts.due, value: format.instant(filing.dueAt, FILING_ZONE) },
          { label: t.facts.plate, value: filing.plate },
          route !== null && {
            label: t.facts.route,
            value: `${route.from.place} → ${route.to.place}`,
          },
          reference !== null && { label: t.facts.reference, value: reference },
          reference !== null && { label: t.facts.onFile, value: format.number(filing.onFile) },
        ]}
      />
      {filing.state === 'UNPUBLISHED' && filesAutomatically(mode) && (
        <Text c="dimmed">
          {t.unpublished}{' '}
          <Anchor component={PathLink} to={planPath} underline="always">
            {t.plan}
          </Anchor>
        </Text>
      )}
      {mayAct && filing.actions.includes('answer') && <UnsureForm runId={filing.runId} />}
      {failure && <Alert color="yellow">{t.failure(ministryErrorText(failure, language))}</Alert>}
      {refusals.length > 0 && (
        <Alert color="red" title={t.ministrySays}>
          {refusals.map((text, index) => (
            <Text key={index} lang={ministryErrorText(text, language) === text ? 'tr' : undefined}>
              {ministryErrorText(text, language)}
            </Text>
          ))}
        </Alert>
      )}
      {missing.length > 0 && (
        <Alert color="yellow">
          <Findings
            findings={missing.map((gap) => ({
              message: `${t.missing}: ${t.lacks[gap]}.`,
              fix:
                gap === 'PLATE' && vehicleId
                  ? `/resources/${vehicleId}`
                  : `${planPath}&run=${filing.runId}`,
            }))}
          />
        </Alert>
      )}
      {open.length > 0 && <People people={byParty(open)} />}
      {everyone.length > 0 && (
        <details>
          <summary style={{ cursor: 'pointer', paddingBlock: 4 }}>
            {t.everyone(everyone.length)}
          </summary>
          <People people={everyone} />
        </details>
      )}
      <Group gap="xs">
        {mayAct && <Actions filing={filing} />}
        {route && <SheetMenu sheets={sheets}>{t.sheet}</SheetMenu>}
      </Group>
    </Section>
  );
}
