import type { ReactElement } from 'react';
import { WAITING_SORTS } from '../../../../shared/channels/waiting-lists/schemas';
import { WAITING_STANDINGS } from '../../../../shared/channels/waiting-lists/states';
import { id, localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { DateFilter, FlagFilter, PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { productSource } from '../../offer/products/queries';
import { EntryBadge, EntryView, useEntryWords } from './entry-view';
import { waitingTexts } from './texts';

export function EntryList(): ReactElement {
  const t = useTexts(waitingTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const words = useEntryWords();
  const drawer = useDrawer('entry');
  const list = useList({
    queryKey: ['waiting-entries'],
    sorts: WAITING_SORTS,
    defaultSort: 'date',
    filters: { status: WAITING_STANDINGS, productId: id, date: localDate, past: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/waiting-entries', { params: { query } })),
  });
  const opened = id.safeParse(drawer.value).data;

  return (
    <Page title={t.title} description={t.description}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: runtime.sendsMail || runtime.demo ? t.empty : t.needsMail }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <PickerFilter list={list} name="productId" label={t.product} source={productSource} />
            <DateFilter list={list} name="date" label={t.date} />
            <FlagFilter list={list} name="past" label={t.past} />
          </>
        }
        columns={[
          { title: t.traveller, render: ({ name }) => name, detail: ({ email }) => email },
          {
            title: t.departure,
            sort: 'date',
            render: words.departure,
            detail: (entry) => `${entry.product.name} · ${entry.package.name}`,
          },
          { title: t.guests, render: words.party },
          {
            title: t.joined,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ channel }) => t.channels[channel],
          },
          {
            title: common.status,
            render: ({ status }) => <EntryBadge status={status} />,
            detail: words.turn,
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={common.details}>
        {opened && <EntryView id={opened} />}
      </FormDrawer>
    </Page>
  );
}
