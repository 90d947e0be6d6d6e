import { Alert, Button } from '@mantine/core';
import { IconClock, IconContract } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { EmptyState } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { PagedTable } from '../../../kit/list/paged-table';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFrame } from '../organizations/organization-frame';
import { AgreementBadge, AgreementPeriod, contractPath, useContracts } from './agreement-parts';
import { agreementTexts } from './texts';

function Contracts({ id }: { id: string }): ReactElement {
  const t = useTexts(agreementTexts);
  const words = useTexts(TERM_WORDS);
  const common = useTexts(commonTexts);
  const { percent } = useFormat();
  const query = useContracts(id);
  const offered = query.data?.items.find(({ status }) => status === 'OFFERED');
  return (
    <>
      {offered && (
        <Alert
          role="status"
          color="yellow"
          icon={<IconClock aria-hidden />}
          title={t.waiting(offered.number)}
        >
          <Button
            component={PathLink}
            to={contractPath(id, offered.id)}
            variant="default"
            size="xs"
          >
            {t.read}
          </Button>
        </Alert>
      )}
      <Section title={t.title}>
        <QueryResult query={query}>
          {({ items }) =>
            items.length === 0 ? (
              <EmptyState icon={IconContract} title={t.none} description={t.noneHint} />
            ) : (
              <PagedTable
                name="contracts"
                label={t.title}
                items={items}
                rowLink={(row) => contractPath(id, row.id)}
                columns={[
                  { title: t.one, render: ({ number }) => t.numbered(number) },
                  { title: t.period, render: (row) => <AgreementPeriod contract={row} /> },
                  {
                    title: words.commissionRate,
                    kind: 'number',
                    render: (row) => percent(row.commissionRate),
                  },
                  {
                    title: words.serviceFeeRate,
                    kind: 'number',
                    render: (row) => percent(row.serviceFeeRate),
                  },
                  {
                    title: words.paymentProvider,
                    secondary: true,
                    render: (row) => words.providers[row.paymentProvider],
                  },
                  { title: common.status, render: (row) => <AgreementBadge contract={row} /> },
                ]}
              />
            )
          }
        </QueryResult>
      </Section>
    </>
  );
}

export function AgreementList(): ReactElement {
  const t = useTexts(agreementTexts);
  const can = useCan();
  return (
    <OrganizationFrame
      actions={({ id }) =>
        can('create', 'Agreement') && <AddButton to={contractPath(id, 'new')}>{t.add}</AddButton>
      }
    >
      {({ id }) => <Contracts id={id} />}
    </OrganizationFrame>
  );
}
