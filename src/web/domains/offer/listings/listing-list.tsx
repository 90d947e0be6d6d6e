import { Anchor, Box, Button, CopyButton, Group, Text } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { LISTING_STATUSES } from '../../../../shared/offer/products/listing-states';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { type Reading, useReadings } from '../../../kit/reading/use-reading';
import { useMe } from '../../../kit/session';
import { SiteLink } from '../../../kit/site-link';
import { StatusActions } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { OffSaleNote } from '../off-sale/off-sale';
import { useOffSale } from '../off-sale/use-off-sale';
import { BulkActions } from './bulk-actions';
import {
  decidesOnContent,
  type ListingRow,
  shownContent,
  useContentWording,
  withContents,
} from './listed-content';
import { ListingBadge } from './listing-badge';
import { ListingReview } from './listing-review';
import { OfflineNotice } from './offline-notice';
import type { Listing } from './queries';
import { listingTexts } from './texts';
import { ListingWarnings } from './warnings';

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

function ListingActions({
  listing,
  readings,
}: {
  listing: ListingRow;
  readings: Reading[];
}): ReactElement {
  const { actions } = useTexts(listingTexts);
  const { warnings = [] } = listing;
  const confirm = warnings.length > 0 && <ListingWarnings warnings={warnings} />;
  return (
    <StatusActions
      compact
      name={listing.name}
      actions={listing.actions}
      wording={{
        ...actions,
        approve: { ...actions.approve, confirm },
        submit: { ...actions.submit, confirm },
      }}
      reading={(action) =>
        readings.filter((each) => each.id === listing.id && decidesOnContent(action))
      }
      primary={['approve', 'show']}
      dangerous={['reject', 'remove']}
      run={(action, reason) =>
        api.POST(`/api/v1/listings/{id}/${action}`, {
          params: { path: { id: listing.id } },
          body: { reason, version: decidesOnContent(action) ? listing.version : undefined },
        })
      }
    />
  );
}

/** Says what there is to read in the row's review, and opens it. */
function ReviewLink({ row, to }: { row: ListingRow; to: string }): ReactElement {
  const t = useTexts(listingTexts);
  const count = row.warnings?.length ?? 0;
  return (
    <>
      <Anchor component={PathLink} to={to} inherit underline="always" display="block">
        {row.editStatus ? t.editStatuses[row.editStatus] : t.review}
      </Anchor>
      {count > 0 && <div>{t.warnings(count)}</div>}
    </>
  );
}

export function ListingList(): ReactElement {
  const t = useTexts(listingTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const drawer = useDrawer('changes');
  const list = useList({
    queryKey: ['listings'],
    sorts: ['name', 'code', 'organization', 'status', 'submittedAt'],
    defaultSort: '-submittedAt',
    filters: { status: LISTING_STATUSES, organizationId: id, changed: ['true'], trusted: ['true'] },
    async load(query) {
      const page: { items: ListingRow[]; total: number } = await bodyOf(
        api.GET('/api/v1/listings', { params: { query } }),
      );
      // The reply stays the same object, by which the list's export finds its address.
      page.items = await withContents(page.items);
      return page;
    },
  });
  const readings = useReadings(
    list.items.flatMap(({ name, content }) => (content ? { ...shownContent(content), name } : [])),
    useContentWording(),
  );
  const offSale = useOffSale(list.items.map(({ productId }) => productId));

  return (
    <Page title={t.title} description={isAdmin ? t.forAdmins : t.forClients}>
      {isAdmin && <OfflineNotice />}
      <List
        list={list}
        label={t.title}
        bulk={
          isAdmin && {
            nameOf: ({ name }) => name,
            more: <BulkActions chosen={list.selection.rows} readings={readings} />,
          }
        }
        searchHint={t.searchHint}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
            <FlagFilter list={list} name="changed" label={t.editStatuses.WAITING} />
            {isAdmin && <FlagFilter list={list} name="trusted" label={t.trusted} />}
          </>
        }
        columns={[
          {
            title: t.name,
            sort: 'name',
            render: (row) => (
              <Box miw={140}>
                <Anchor component={PathLink} to={editorPath(row.productId)} c="inherit" fw={550}>
                  {row.name}
                </Anchor>
                <Text size="xs" c="dimmed">
                  {format.instant(row.submittedAt)}
                </Text>
              </Box>
            ),
          },
          {
            title: t.codeAndId,
            sort: 'code',
            render: ({ productCode }) => (
              <span style={{ overflowWrap: 'anywhere' }}>{productCode}</span>
            ),
            detail: (row) => <ProductId listing={row} />,
          },
          {
            title: t.organization,
            sort: 'organization',
            render: (row) => row.organization.name,
            detail: (row) => row.trusted && t.trusted,
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ListingBadge status={status} />,
            detail: (row) => (
              <>
                <ReviewLink row={row} to={drawer.linkTo(row.id)} />
                {row.productStatus !== 'PUBLISHED' && t.notPublished}
                <OffSaleNote
                  places={offSale(row.productId).filter(({ channel }) => channel === 'MARKETPLACE')}
                />
              </>
            ),
          },
          {
            title: t.note,
            render: ({ editNote, note }) => (
              <Text
                miw={(editNote ?? note) ? 100 : 0}
                maw={220}
                size="xs"
                style={{ overflowWrap: 'anywhere' }}
              >
                {editNote ?? note ?? '—'}
              </Text>
            ),
          },
          {
            title: common.actions,
            kind: 'actions',
            render: (row) => (
              <Group gap={6} justify="flex-end">
                <ListingActions listing={row} readings={readings} />
                <SiteLink compact href={row.previewUrl}>
                  {common.preview}
                </SiteLink>
              </Group>
            ),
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
      <FormDrawer drawer={drawer} title={t.review} size="xl">
        {drawer.value && (
          <ListingReview key={drawer.value} id={drawer.value} onDone={drawer.close} />
        )}
      </FormDrawer>
    </Page>
  );
}
