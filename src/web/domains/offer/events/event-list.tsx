import type { ReactElement } from 'react';
import { TRANSLATION_FILTERS } from '../../../../shared/content/schemas';
import { EVENT_PERIODS, EVENT_SORTS } from '../../../../shared/offer/events/schemas';
import { PRODUCT_STATUSES } from '../../../../shared/offer/products/enums';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { TranslationFilter, useTranslationColumn } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { WithThumbnail } from '../../../kit/media/with-thumbnail';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { destinationSource } from '../../catalogue/destinations/source';
import { ProductBadge } from '../products/product-badge';
import { productTexts } from '../products/texts';
import { eventTexts } from './texts';

export function EventList(): ReactElement {
  const t = useTexts(eventTexts);
  const common = useTexts(commonTexts);
  const product = useTexts(productTexts);
  const format = useFormat();
  const isAdmin = useCan()('create', 'Event');
  const list = useList({
    queryKey: ['events'],
    sorts: EVENT_SORTS,
    defaultSort: 'startsAt',
    filters: {
      period: EVENT_PERIODS,
      destinationId: id,
      status: PRODUCT_STATUSES,
      translation: TRANSLATION_FILTERS,
    },
    load: (query) => bodyOf(api.GET('/api/v1/events', { params: { query } })),
  });
  const translations = useTranslationColumn();
  const add = isAdmin && <AddButton to="/events/new/editor">{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `/events/${row.id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="period" label={t.when} labels={t.periods} />
            <PickerFilter
              list={list}
              name="destinationId"
              label={product.fields.destination}
              source={destinationSource}
            />
            {isAdmin && (
              <SelectFilter
                list={list}
                name="status"
                label={common.status}
                labels={product.statuses}
              />
            )}
            {isAdmin && <TranslationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name, thumbnail }) => (
              <WithThumbnail thumbnail={thumbnail}>{name}</WithThumbnail>
            ),
          },
          {
            title: t.when,
            sort: 'startsAt',
            render: ({ startsAt, timeZone }) => format.instant(startsAt, timeZone),
            detail: ({ endsAt, timeZone }) => t.until(format.instant(endsAt, timeZone)),
          },
          {
            title: t.fields.venue,
            sort: 'venue',
            render: ({ venue }) => venue.name,
            detail: ({ destination }) => destination.name,
          },
          { title: t.fields.organizer, secondary: true, render: ({ organizer }) => organizer },
          isAdmin && translations,
          isAdmin && {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ProductBadge status={status} />,
          },
        ]}
      />
    </Page>
  );
}
