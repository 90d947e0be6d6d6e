import { Box } from '@mantine/core';
import type { ReactElement } from 'react';
import { AUDITED, type Audited } from '../../../../shared/console/audit/schemas';
import { id, localDate } from '../../../../shared/fields';
import { historyGuard } from '../../../../shared/permissions';
import { api, bodyOf } from '../../../api/client';
import { ActionName, Changes } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { DateFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useActorName } from '../../../kit/actor-name';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { templateTexts } from '../../messaging/templates/texts';
import { auditTexts } from './texts';
import { subjectNames, useWordings } from './wordings';

export function AuditPage(): ReactElement {
  const t = useTexts(auditTexts);
  const guestTypes: Record<string, string> = useTexts(guestTypeTexts).types;
  const format = useFormat();
  const templateTypes: Record<string, string> = useTexts(templateTexts).types;
  const nameOfActor = useActorName();
  const subjects = useTexts(subjectNames);
  const wordings = useWordings();
  const isAdmin = useMe().role === 'admin';
  const can = useCan();
  const kinds = Object.fromEntries(
    AUDITED.filter((each) => can('read', historyGuard(each))).map((each) => [each, subjects[each]]),
  );
  const list = useList({
    queryKey: ['audit'],
    sorts: ['at'],
    defaultSort: '-at',
    filters: { subject: AUDITED, organizationId: id, from: localDate, to: localDate },
    load: (query) => bodyOf(api.GET('/api/v1/audit', { params: { query } })),
  });

  return (
    <Page title={t.title} description={t.description}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        empty={{ description: t.description }}
        filters={
          <>
            <SelectFilter list={list} name="subject" label={t.kind} labels={kinds} />
            {isAdmin && <OrganizationFilter list={list} />}
            <DateFilter list={list} name="from" label={t.from} />
            <DateFilter list={list} name="to" label={t.to} />
          </>
        }
        columns={[
          {
            title: t.when,
            sort: 'at',
            render: ({ at }) => format.instant(at),
            detail: ({ actorName }) => nameOfActor(actorName),
          },
          {
            title: t.record,
            render({ subject, subjectName, product }) {
              if (subject === 'Template') {
                const [channel, type = '', locale] = subjectName.split('/');
                return `${templateTypes[type]} (${channel === 'SMS' ? 'SMS, ' : ''}${locale})`;
              }
              if (subject === 'StandardTerms') return subjects.StandardTerms;
              const name = subject === 'GuestType' ? guestTypes[subjectName] : subjectName;
              return [...new Set([product?.name, name])].filter(Boolean).join(' › ');
            },
            detail: ({ subject, organization }) =>
              [subjects[subject as Audited], isAdmin && organization?.name]
                .filter(Boolean)
                .join(' · '),
          },
          {
            title: t.change,
            render(entry) {
              const props = { entry, wording: wordings[entry.subject as Audited] };
              return (
                <Box maw={560}>
                  <ActionName {...props} />
                  <Changes {...props} />
                </Box>
              );
            },
          },
        ]}
      />
    </Page>
  );
}
