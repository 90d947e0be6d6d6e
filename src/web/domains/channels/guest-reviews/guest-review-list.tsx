import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { GUEST_REVIEW_SORTS } from '../../../../shared/channels/guest-reviews/schemas';
import { GUEST_REVIEW_STATUSES } from '../../../../shared/channels/guest-reviews/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { FlagFilter, PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { productSource } from '../../offer/products/queries';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { GuestReviewView } from './guest-review-view';
import { GuestReviewBadge, Stars } from './parts';
import { guestReviewTexts } from './texts';

const RATINGS = ['1', '2', '3', '4', '5'] as const;

export function GuestReviewList(): ReactElement {
  const t = useTexts(guestReviewTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const drawer = useDrawer('review');
  const list = useList({
    queryKey: ['guest-reviews'],
    sorts: GUEST_REVIEW_SORTS,
    defaultSort: '-createdAt',
    filters: {
      organizationId: id,
      productId: id,
      rating: RATINGS,
      status: GUEST_REVIEW_STATUSES,
      onMarketplace: ['true'],
      unanswered: ['true'],
    },
    load: (query) => bodyOf(api.GET('/api/v1/guest-reviews', { params: { query } })),
  });
  const opened = id.safeParse(drawer.value).data;

  return (
    <Page title={t.title} description={t.description}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.empty }}
        filters={
          <>
            {isAdmin && <OrganizationFilter list={list} />}
            <PickerFilter list={list} name="productId" label={t.product} source={productSource} />
            <SelectFilter
              list={list}
              name="rating"
              label={t.fields.rating}
              labels={Object.fromEntries(RATINGS.map((each) => [each, t.stars(Number(each))]))}
            />
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <FlagFilter list={list} name="unanswered" label={t.unanswered} />
            <FlagFilter list={list} name="onMarketplace" label={t.marketplaceOnly} />
          </>
        }
        columns={[
          {
            title: t.product,
            render: ({ product }) => product.name,
            detail: ({ organization, reservation }) =>
              isAdmin ? organization.name : reservation.reference,
          },
          {
            title: t.fields.rating,
            sort: 'rating',
            render: (row) => <Stars rating={row.rating} />,
          },
          {
            title: t.fields.text,
            render: ({ text, erasedAt }) => (
              <Text lineClamp={2} maw={360} inherit c={text ? undefined : 'dimmed'}>
                {text ?? (erasedAt ? t.erased : t.noText)}
              </Text>
            ),
            detail: ({ author }) => author ?? t.aGuest,
          },
          {
            title: t.written,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ onMarketplace }) => (onMarketplace ? t.everywhere : t.ownSites),
          },
          {
            title: common.status,
            render: ({ status }) => <GuestReviewBadge status={status} />,
            detail: ({ answer, answerHiddenReason }) =>
              answer && (answerHiddenReason ? t.answerHidden : t.answered),
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.one}>
        {opened && <GuestReviewView id={opened} />}
      </FormDrawer>
    </Page>
  );
}
