import { Button, CopyButton, Text } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { LISTING_STATUSES } from '../../../shared/features/listings/states';
import { editorPath } from '../../../shared/features/products/editor-path';
import { id } from '../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../api/client';
import { commonTexts } from '../../kit/common-texts';
import { useTexts } from '../../kit/language';
import { SelectFilter } from '../../kit/list/filters';
import { List } from '../../kit/list/list';
import { useList } from '../../kit/list/use-list';
import { Page } from '../../kit/page';
import { PathLink } from '../../kit/path-link';
import { useMe } from '../../kit/session';
import { StatusActions } from '../../kit/status-actions';
import { useFormat } from '../../kit/use-format';
import { OrganizationFilter } from '../organizations/organization-filter';
import { ListingBadge } from './listing-badge';
import { listingTexts } from './texts';

type Listing = Schemas['Listing'];

/** Shows the id's first characters, which tell rows apart, and copies the whole of it. */
function ProductId({ listing }: { listing: Listing }): ReactElement {
  const t = useTexts(listingTexts);
  return (
    <CopyButton value={listing.productId}>
      {({ copied, copy }) => (
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          fz="xs"
          fw={400}
          ff="monospace"
          ml={-8}
          rightSection={<IconCopy size={14} aria-hidden />}
          title={t.copyId(listing.name)}
          onClick={copy}
        >
          {copied ? t.copied : listing.productId.slice(0, 8)}
        </Button>
      )}
    </CopyButton>
  );
}

function ListingActions({ listing }: { listing: Listing }): ReactElement {
  return (
    <StatusActions
      compact
      name={listing.name}
      actions={listing.actions}
      wording={useTexts(listingTexts).actions}
      primary={['approve', 'show']}
      dangerous={['reject', 'remove']}
      run={(action, reason) =>
        api.POST(`/api/v1/listings/{id}/${action}`, {
          params: { path: { id: listing.id } },
          body: { reason },
        })
      }
    />
  );
}

export function ListingList(): ReactElement {
  const t = useTexts(listingTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['listings'],
    sorts: ['name', 'code', 'organization', 'status', 'submittedAt'],
    defaultSort: '-submittedAt',
    filters: { status: LISTING_STATUSES, organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/listings', { params: { query } })),
  });

  return (
    <Page title={t.title} description={isAdmin ? t.forAdmins : t.forClients}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ productId }) => editorPath(productId)}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ submittedAt }) => format.instant(submittedAt),
          },
          { title: t.code, sort: 'code', render: ({ productCode }) => productCode },
          { title: t.productId, secondary: true, render: (row) => <ProductId listing={row} /> },
          { title: t.organization, sort: 'organization', render: (row) => row.organization.name },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ListingBadge status={status} />,
            detail: ({ productStatus }) => productStatus !== 'PUBLISHED' && t.notPublished,
          },
          {
            title: t.note,
            render: ({ note }) => (
              <Text maw={220} size="xs" style={{ overflowWrap: 'anywhere' }}>
                {note ?? '—'}
              </Text>
            ),
          },
          {
            title: common.actions,
            kind: 'actions',
            render: (row) => <ListingActions listing={row} />,
          },
        ]}
        empty={{
          description: t.none,
          action: (
            <Button component={PathLink} to="/products" variant="default">
              {t.toProducts}
            </Button>
          ),
        }}
      />
    </Page>
  );
}
