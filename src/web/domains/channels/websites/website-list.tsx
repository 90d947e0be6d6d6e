import type { ReactElement } from 'react';
import { WEBSITE_SORTS } from '../../../../shared/channels/websites/schemas';
import { PUBLISHING_STATUSES } from '../../../../shared/channels/websites/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { WithThumbnail } from '../../../kit/media/with-thumbnail';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { SiteLink } from '../../../kit/site-link';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { WebsiteBadge, WEBSITES } from './parts';
import { websiteTexts } from './texts';

export function WebsiteList(): ReactElement {
  const t = useTexts(websiteTexts);
  const common = useTexts(commonTexts);
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['websites'],
    sorts: WEBSITE_SORTS,
    defaultSort: 'createdAt',
    filters: { status: PUBLISHING_STATUSES, organizationId: id, domainPending: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/websites', { params: { query } })),
  });
  const add = useCan()('create', 'Website') && (
    <AddButton to={`${WEBSITES}/new`}>{t.add}</AddButton>
  );

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `${WEBSITES}/${row.id}`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
            {isAdmin && <FlagFilter list={list} name="domainPending" label={t.domainPending} />}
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
          isAdmin && {
            title: t.fields.organizationId,
            render: ({ organization }) => organization?.name ?? t.marketplace,
          },
          {
            title: t.address,
            render: ({ url }) => url.replace(/^https?:\/\//, ''),
            detail: ({ domain, domainApproved }) =>
              domain && !domainApproved && `${t.domainPending}: ${domain}`,
          },
          {
            title: common.status,
            sort: 'status',
            render: (site) => <WebsiteBadge site={site} />,
            detail: ({ status, isLive }) => status === 'PUBLISHED' && !isLive && t.ownerBanned,
          },
          {
            title: common.actions,
            kind: 'actions',
            render: ({ isLive, url }) =>
              isLive && (
                <SiteLink compact href={url}>
                  {t.visit}
                </SiteLink>
              ),
          },
        ]}
      />
    </Page>
  );
}
