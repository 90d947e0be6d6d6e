import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { addDays, weekdayOf } from '../../../../shared/dates';
import { id, localDate } from '../../../../shared/fields';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DayStepper } from '../../../kit/inputs/day-stepper';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { guestsIn } from './board-context';
import { DayPlan } from './day-plan';
import { planTexts } from './texts';

/** Bookings keep coming in, and a colleague may be planning too. */
const POLL_MS = 15_000;

export function PlanPage(): ReactElement {
  const t = useTexts(planTexts);
  const words = useTexts(MANIFEST_WORDS);
  const { weekdays } = useTexts(commonTexts);
  const format = useFormat();
  const { organization } = useMe();
  const tomorrow = addDays(useToday(), 1);
  const [params, setParams] = useUrlParams();
  const date = localDate.safeParse(params.date).data ?? tomorrow;
  const organizationId = organization?.id ?? id.safeParse(params.organizationId).data;
  const query = useQuery({
    queryKey: ['plan', organizationId, date, useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/plan', { params: { query: { date, organizationId } } })),
    enabled: organizationId !== undefined,
    refetchInterval: POLL_MS,
  });
  const parties = query.data?.parties ?? [];
  const summary = [
    `${weekdays[weekdayOf(date) - 1]}, ${format.date(date)}`,
    ...(parties.length > 0 ? [words.guestCount(guestsIn(parties)), t.parties(parties.length)] : []),
  ];

  return (
    <Page
      title={t.title}
      description={summary.join(' · ')}
      actions={
        <>
          {!organization && (
            <Picker
              aria-label={t.organization}
              placeholder={t.organization}
              source={organizationSource}
              value={organizationId ?? null}
              onChange={(chosen) => setParams({ organizationId: chosen ?? undefined })}
            />
          )}
          <DayStepper
            value={date}
            onChange={(day) => setParams({ date: day, departure: undefined })}
          />
        </>
      }
    >
      {organizationId ? (
        <QueryResult query={query}>
          {(board) => <DayPlan key={`${organizationId} ${date}`} stored={board} />}
        </QueryResult>
      ) : (
        <Text c="dimmed">{t.chooseOrganization}</Text>
      )}
    </Page>
  );
}
