import { Paper, Select, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement } from 'react';
import { payingAccountFields } from '../../../../shared/accounting/payouts/schemas';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { QueryResult } from '../../../kit/query-result';
import { PayoutsPage } from './parts';
import { payoutTexts } from './texts';

function AccountForm({ account }: { account?: Schemas['PayingAccount'] }): ReactElement {
  const t = useTexts(payoutTexts).accounts;
  const common = useTexts(commonTexts);
  const form = useRecordForm({
    schema: payingAccountFields,
    version: account?.version,
    initialValues: {
      currency: account?.currency ?? null,
      legalTitle: account?.legalTitle ?? '',
      iban: friendlyFormatIBAN(account?.iban ?? '') ?? '',
      swift: account?.swift ?? '',
    },
    save: (body, { version }) =>
      bodyOf(
        account
          ? api.PUT('/api/v1/paying-accounts/{id}', {
              params: { path: { id: account.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/paying-accounts', { body }),
      ),
  });
  return (
    <Form form={form}>
      <Select
        label={common.currency}
        required
        allowDeselect={false}
        data={CURRENCIES}
        {...form.getInputProps('currency')}
      />
      <TextInput label={t.holder} required {...form.getInputProps('legalTitle')} />
      <TextInput label="IBAN" required autoComplete="off" {...form.getInputProps('iban')} />
      <TextInput label={t.swift} required {...form.getInputProps('swift')} />
    </Form>
  );
}

export function PayingAccounts(): ReactElement {
  const t = useTexts(payoutTexts);
  const common = useTexts(commonTexts);
  const drawer = useDrawer('account');
  const query = useQuery({
    queryKey: ['paying-accounts'],
    queryFn: () => bodyOf(api.GET('/api/v1/paying-accounts')),
  });
  const edited = query.data?.items.find(({ id }) => id === drawer.value);
  return (
    <PayoutsPage
      tab="accounts"
      actions={<AddButton to={drawer.linkTo('new')}>{t.accounts.add}</AddButton>}
    >
      <Text c="dimmed">
        {t.accounts.description} {query.data?.total === 0 && t.accounts.none}
      </Text>
      <QueryResult query={query}>
        {({ items }) =>
          items.length > 0 && (
            <Paper>
              <DataTable
                label={t.tabs.accounts}
                items={items}
                rowLink={({ id }) => drawer.linkTo(id)}
                columns={[
                  { title: common.currency, render: ({ currency }) => currency },
                  { title: t.accounts.holder, render: ({ legalTitle }) => legalTitle },
                  {
                    title: 'IBAN',
                    render: ({ iban }) => friendlyFormatIBAN(iban),
                    detail: ({ swift }) => swift,
                  },
                  {
                    title: t.actions,
                    kind: 'actions',
                    render: ({ id, currency }) => (
                      <DeleteButton
                        compact
                        name={`${t.accounts.one} · ${currency}`}
                        remove={() =>
                          api.DELETE('/api/v1/paying-accounts/{id}', { params: { path: { id } } })
                        }
                      />
                    ),
                  },
                ]}
              />
            </Paper>
          )
        }
      </QueryResult>
      <FormDrawer drawer={drawer} title={edited ? t.accounts.one : t.accounts.add} size="md">
        {(edited || drawer.value === 'new') && <AccountForm account={edited} />}
      </FormDrawer>
    </PayoutsPage>
  );
}
