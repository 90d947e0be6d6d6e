import type { ReactElement } from 'react';
import { CODE_STATUSES, PROMO_CODE_SORTS } from '../../../../shared/booking/promo-codes/schemas';
import { FUNDERS } from '../../../../shared/booking/reservations/adjustments';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { CodeBadge, PROMO_CODES, useCodeWords } from './parts';
import { promoCodeTexts } from './texts';

export function PromoCodeList(): ReactElement {
  const t = useTexts(promoCodeTexts);
  const common = useTexts(commonTexts);
  const words = useCodeWords();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['promo-codes'],
    sorts: PROMO_CODE_SORTS,
    defaultSort: '-createdAt',
    filters: { status: CODE_STATUSES, fundedBy: FUNDERS },
    load: (query) => bodyOf(api.GET('/api/v1/promo-codes', { params: { query } })),
  });
  const add = useCan()('create', 'PromoCode') && (
    <AddButton to={`${PROMO_CODES}/new/editor`}>{t.add}</AddButton>
  );
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ id }) => `${PROMO_CODES}/${id}`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && (
              <SelectFilter list={list} name="fundedBy" label={t.fundedBy} labels={t.funders} />
            )}
          </>
        }
        columns={[
          {
            title: t.fields.code,
            sort: 'code',
            render: ({ code }) => code,
            detail: ({ note }) => note,
          },
          { title: t.discount, render: words.discount },
          isAdmin && {
            title: t.fundedBy,
            render: ({ organization }) => organization?.name ?? t.funders.PLATFORM,
          },
          { title: t.fields.channels, secondary: true, render: words.channels },
          {
            title: t.booked,
            sort: 'bookedTo',
            secondary: true,
            render: ({ bookedFrom, bookedTo }) => words.days(bookedFrom, bookedTo),
          },
          {
            title: t.uses,
            sort: 'uses',
            kind: 'number',
            render: ({ uses, maxUses }) => words.used(uses, maxUses),
          },
          { title: common.status, render: ({ status }) => <CodeBadge status={status} /> },
        ]}
      />
    </Page>
  );
}
