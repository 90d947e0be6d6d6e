import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import { organizationNotApproved } from '../../../../shared/offer/availability/reasons';
import type {
  Website,
  WebsiteItem,
  WebsiteQuery,
} from '../../../../shared/channels/websites/schemas';
import { publishingStates } from '../../../../shared/channels/websites/states';
import { localeOf } from '../../../../shared/language';
import { fixedMessage, type Finding } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found, worded } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { translated } from '../../../schema/content';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { pages, productSets, websites, type WebsiteRow } from '../../../schema/websites';
import type { MediaOwner } from '../../catalogue/media/owner';
import { findOrganization } from '../../suppliers/organizations/record';
import { previewUrl, siteUrl } from '../../messaging/links/links';

const needsLegalPage = {
  TERMS: fixedMessage('missing_terms', {
    en: 'It needs a published page of terms.',
    tr: 'Yayında bir satış koşulları sayfası gerekli.',
  }),
  PRIVACY: fixedMessage('missing_privacy', {
    en: 'It needs a published privacy notice.',
    tr: 'Yayında bir aydınlatma metni sayfası gerekli.',
  }),
};

function isThis(tx: Transaction, id: string): SQL | undefined {
  return and(eq(websites.id, id), owned(tx, websites.organizationId));
}

export async function findWebsite(tx: Transaction, id: string): Promise<WebsiteRow> {
  return found(await tx.db.select().from(websites).where(isThis(tx, id)));
}

/** A change to one of the website's pages takes this lock too. */
export async function lockWebsite(tx: Transaction, id: string): Promise<WebsiteRow> {
  return found(await tx.db.select().from(websites).where(isThis(tx, id)).for('no key update'));
}

export const websiteMedia: MediaOwner = {
  column: 'websiteId',
  subject: 'Website',
  find: findWebsite,
  lock: lockWebsite,
};

/** The platform's records are those with no organization. */
export function isOwnedBy(column: PgColumn, organizationId: string | null): SQL {
  return organizationId ? eq(column, organizationId) : isNull(column);
}

export async function missingToGoLive(
  tx: Transaction,
  { id, organizationId }: WebsiteRow,
): Promise<Finding[]> {
  const own = await tx.db
    .select({ id: pages.id, kind: pages.kind, status: pages.status })
    .from(pages)
    .where(eq(pages.websiteId, id));
  const missing = (['TERMS', 'PRIVACY'] as const).flatMap((kind): Finding[] => {
    const page = own.find((each) => each.kind === kind);
    return page?.status === 'PUBLISHED'
      ? []
      : [
          {
            message: needsLegalPage[kind],
            fix: page
              ? `/pages/${page.id}/editor`
              : `/pages/new/editor?websiteId=${id}&kind=${kind}`,
          },
        ];
  });
  const isApproved =
    !organizationId || (await findOrganization(tx, organizationId)).status === 'APPROVED';
  return isApproved
    ? missing
    : [{ message: organizationNotApproved, fix: `/organizations/${organizationId}` }, ...missing];
}

type Selected = { row: WebsiteRow } & Pick<WebsiteItem, 'organization' | 'thumbnail' | 'isLive'>;

function selectWebsites(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: websites,
      organization: { id: organizations.id, name: organizations.name },
      thumbnail: thumbnailOf(websites.id),
      // The function by which a visitor finds the website.
      isLive: sql<boolean>`(select is_live from find_website(${websites.id}, null, null))`,
    })
    .from(websites)
    .leftJoin(organizations, eq(organizations.id, websites.organizationId))
    .where(and(owned(tx, websites.organizationId), where));
}

function present(tx: Transaction, { row, ...related }: Selected): WebsiteItem & WebsiteRow {
  return {
    ...withActions(tx, 'Website', publishingStates, row),
    ...related,
    url: siteUrl(tx, row),
  };
}

export const isDomainPending: SQL = sql`(${websites.domain} is not null and not ${websites.domainApproved})`;

export async function listWebsites(
  tx: Transaction,
  query: WebsiteQuery,
): Promise<Page<WebsiteItem>> {
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${websites.name}, ${websites.slug}, ${websites.domain}, ${organizations.name}))`,
      query.q,
    ),
    filter(websites.status, query.status),
    filter(websites.organizationId, query.organizationId),
    filter(isDomainPending, query.domainPending),
  );
  const { items, total } = await listPage(tx, selectWebsites(tx, where), {
    query,
    sorts: {
      name: alphabetical(websites.name),
      status: websites.status,
      createdAt: websites.createdAt,
    },
    id: websites.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

/** Those of the chosen products and sets that exist, and that this site may show. */
export async function choicesOf(
  tx: Transaction,
  {
    organizationId,
    productIds,
    setIds,
  }: Pick<WebsiteRow, 'organizationId' | 'productIds' | 'setIds'>,
): Promise<Pick<Website, 'products' | 'sets'>> {
  return {
    products:
      productIds &&
      (await tx.db
        .select({ id: products.id, name: products.name })
        .from(products)
        .where(
          and(
            inArray(products.id, productIds),
            filter(products.organizationId, organizationId ?? undefined),
          ),
        )
        .orderBy(alphabetical(products.name))),
    sets:
      setIds &&
      (await tx.db
        .select({
          id: productSets.id,
          name: translated(productSets, 'name', localeOf(tx.language)),
        })
        .from(productSets)
        .where(
          and(
            inArray(productSets.id, setIds),
            isOwnedBy(productSets.organizationId, organizationId),
          ),
        )
        .orderBy(productSets.ordinal)),
  };
}

export async function getWebsite(tx: Transaction, id: string): Promise<Website> {
  const item = present(tx, found(await selectWebsites(tx, eq(websites.id, id))));
  return {
    ...item,
    ...(await choicesOf(tx, item)),
    previewUrl: previewUrl(tx, { websiteId: id }),
    missing: (await missingToGoLive(tx, item)).map((each) => worded(each, tx.language)),
  };
}
