import { Anchor, Button, Checkbox, CopyButton, Group, Text } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { LISTING_STATUSES } from '../../../../shared/offer/products/listing-states';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { id } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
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
import { ListingChanges } from './listing-changes';
import { OfflineNotice } from './offline-notice';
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

function ListingActions({
  listing,
  readings,
}: {
  listing: Listing;
  readings: Reading[];
}): ReactElement {
  return (
    <StatusActions
      compact
      name={listing.name}
      actions={listing.actions}
      wording={useTexts(listingTexts).actions}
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

export function ListingList(): ReactElement {
  const t = useTexts(listingTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const { preview } = useTexts(commonTexts);
  const drawer = useDrawer('changes');
  const [ticked, setTicked] = useState<string[]>([]);
  const list = useList({
    queryKey: ['listings'],
    sorts: ['name', 'code', 'organization', 'status', 'submittedAt'],
    defaultSort: '-submittedAt',
    filters: { status: LISTING_STATUSES, organizationId: id, changed: ['true'] },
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
      {isAdmin && list.total > 0 && (
        <BulkActions shown={list.items} readings={readings} ticked={ticked} onTick={setTicked} />
      )}
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}

        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
            <FlagFilter list={list} name="changed" label={t.changed} />
          </>
        }
        columns={[
          {
            title: t.name,
            sort: 'name',
            render: (row) => (
              <Group gap="xs" wrap="nowrap" miw={140}>
                {isAdmin && (
                  <Checkbox
                    aria-label={t.tick(row.name)}
                    checked={ticked.includes(row.id)}
                    onChange={({ currentTarget }) =>
                      setTicked(
                        currentTarget.checked
                          ? [...ticked, row.id]
                          : ticked.filter((each) => each !== row.id),
                      )
                    }
                  />
                )}
                <div>
                  <Anchor component={PathLink} to={editorPath(row.productId)} c="inherit" fw={550}>
                    {row.name}
                  </Anchor>
                  <Text size="xs" c="dimmed">
                    {format.instant(row.submittedAt)}
                  </Text>
                </div>
              </Group>
            ),
          },
          { title: t.code, sort: 'code', render: ({ productCode }) => productCode },
          { title: t.productId, secondary: true, render: (row) => <ProductId listing={row} /> },
          { title: t.organization, sort: 'organization', render: (row) => row.organization.name },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ListingBadge status={status} />,
            detail: (row) => (
              <>
                {row.productStatus === 'PUBLISHED'
                  ? row.changed && (
                      <Anchor
                        component={PathLink}
                        to={drawer.linkTo(row.id)}
                        inherit
                        underline="always"
                      >
                        {t.changed}
                      </Anchor>
                    )
                  : t.notPublished}
                <OffSaleNote
                  places={offSale(row.productId).filter(({ channel }) => channel === 'MARKETPLACE')}
                />
              </>
            ),
          },
          {
            title: t.note,
            render: ({ note }) => (
              <Text miw={note ? 100 : 0} maw={220} size="xs" style={{ overflowWrap: 'anywhere' }}>
                {note ?? '—'}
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
                  {preview}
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
      <FormDrawer drawer={drawer} title={t.changed} size="xl">
        {drawer.value && <ListingChanges id={drawer.value} onDone={drawer.close} />}
      </FormDrawer>
    </Page>
  );
}
