import { Alert, Button, Group, Text } from '@mantine/core';
import { IconBus, IconId, IconSettings } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { addDays } from '../../../../shared/dates';
import { id, localDate } from '../../../../shared/fields';
import { FILING_ZONE } from '../../../../shared/operations/uetds/schemas';
import { api } from '../../../api/client';
import { EmptyState } from '../../../kit/empty-state';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { DayStepper } from '../../../kit/inputs/day-stepper';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { DetailsForm } from './details-form';
import { FilingCard } from './filing-card';
import { type DayOf, useFilingDay } from './filing-day';
import { RouteForm } from './route-form';
import { SettingsForm } from './settings-form';
import { uetdsTexts } from './texts';

function Filings({ planPath, ...day }: DayOf & { planPath: string }): ReactElement {
  const t = useTexts(uetdsTexts);
  const [, setParams] = useUrlParams();
  const party = useDrawer('party');
  const route = useDrawer('route');
  const settings = useDrawer('settings');
  const maySetUp = useCan()('update', 'FilingSettings');
  const query = useFilingDay(day);
  const partyId = id.safeParse(party.value).data;
  const routed = query.data?.filings.find(({ runId }) => runId === route.value);
  return (
    <>
      <QueryResult query={query}>
        {({ mode, filings }) => {
          if (mode === 'OFF')
            return (
              <EmptyState
                icon={IconId}
                title={t.off}
                description={t.offHint}
                action={
                  maySetUp && <Button onClick={() => settings.open('edit')}>{t.switchOn}</Button>
                }
              />
            );
          const sheets = [{ name: undefined, runId: undefined }, ...filings].map(
            ({ name, runId }) => ({
              title: name,
              fileName: ['uetds', day.date, name].filter(Boolean).join('-'),
              load: (format: 'xlsx' | 'csv') =>
                api.GET('/api/v1/filings/export', {
                  params: { query: { ...day, runId, format } },
                  parseAs: 'blob',
                }),
            }),
          );
          return (
            <>
              <Group align="end" justify="space-between">
                <DayStepper value={day.date} onChange={(date) => setParams({ date })} />
                <SheetMenu sheets={sheets.slice(0, 1)} disabled={filings.length === 0}>
                  {t.sheet}
                </SheetMenu>
              </Group>
              {mode === 'TEST' && <Alert color="yellow">{t.testing}</Alert>}
              {filings.length === 0 && <EmptyState icon={IconBus} title={t.none} />}
              {filings.map((filing, index) => (
                <FilingCard
                  key={filing.runId}
                  filing={filing}
                  mode={mode}
                  planPath={planPath}
                  sheets={sheets.slice(index + 1, index + 2)}
                />
              ))}
            </>
          );
        }}
      </QueryResult>
      <FormDrawer drawer={{ ...party, value: partyId }} title={t.details.title}>
        {partyId && <DetailsForm reservationId={partyId} />}
      </FormDrawer>
      <FormDrawer drawer={{ ...route, value: routed?.runId }} title={t.route.title}>
        {routed?.route && <RouteForm filing={routed} route={routed.route} />}
      </FormDrawer>
    </>
  );
}

export function FilingsPage(): ReactElement {
  const t = useTexts(uetdsTexts);
  const { organization } = useMe();
  const [params, setParams] = useUrlParams();
  const settings = useDrawer('settings');
  const today = useToday(FILING_ZONE);
  const date = localDate.safeParse(params.date).data ?? addDays(today, 1);
  const organizationId = organization?.id ?? id.safeParse(params.organizationId).data;
  const maySetUp = useCan()('update', 'FilingSettings');
  const planQuery = new URLSearchParams({
    date,
    ...(!organization && organizationId && { organizationId }),
  });
  const planPath = `/plan?${planQuery}`;
  return (
    <Page
      title={t.title}
      description={t.description}
      back={{ to: planPath, label: t.plan }}
      actions={
        maySetUp &&
        organizationId && (
          <Button
            variant="default"
            leftSection={<IconSettings size={16} aria-hidden />}
            onClick={() => settings.open('edit')}
          >
            {t.settings.open}
          </Button>
        )
      }
    >
      {!organization && (
        <Picker
          maw={360}
          label={t.organization}
          source={organizationSource}
          value={organizationId ?? null}
          onChange={(picked) => setParams({ organizationId: picked ?? undefined })}
        />
      )}
      {organizationId ? (
        <Filings organizationId={organizationId} date={date} planPath={planPath} />
      ) : (
        <Text c="dimmed">{t.chooseOrganization}</Text>
      )}
      {maySetUp && organizationId && (
        <FormDrawer drawer={settings} title={t.settings.title}>
          <SettingsForm organizationId={organizationId} />
        </FormDrawer>
      )}
    </Page>
  );
}
