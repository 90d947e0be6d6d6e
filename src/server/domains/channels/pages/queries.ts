import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { PageQuery, SitePage } from '../../../../shared/channels/pages/schemas';
import { publishingStates } from '../../../../shared/channels/websites/states';
import { localeOf, LOCALES } from '../../../../shared/language';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { translated } from '../../../schema/content';
import { pages, websites, type PageRow } from '../../../schema/websites';
import { previewUrl } from '../../messaging/links/links';

type Selected = { row: PageRow } & Pick<SitePage, 'name' | 'website'>;

function selectPages(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: pages,
      name: translated(pages, 'name', localeOf(tx.language)),
      website: { id: websites.id, name: websites.name },
    })
    .from(pages)
    .innerJoin(websites, eq(websites.id, pages.websiteId))
    .where(and(owned(tx, pages.organizationId), where));
}

function present(tx: Transaction, { row, ...related }: Selected): SitePage & PageRow {
  return {
    ...withActions(tx, 'Page', publishingStates, row),
    ...related,
    locales: LOCALES.filter((locale) => row.content[locale]),
    previewUrl: previewUrl(tx, { websiteId: row.websiteId }, `/pages/${row.slug}`),
  };
}

export async function listPages(tx: Transaction, query: PageQuery): Promise<Page<SitePage>> {
  const name = translated(pages, 'name', localeOf(tx.language));
  const where = and(
    matching(sql`fold(${name} || ' ' || ${pages.slug})`, query.q),
    filter(pages.websiteId, query.websiteId),
    filter(pages.status, query.status),
  );
  const { items, total } = await listPage(tx, selectPages(tx, where), {
    query,
    sorts: {
      name: alphabetical(name),
      website: alphabetical(sql`${websites.name} || ' ' || ${name}`),
      status: pages.status,
      updatedAt: pages.updatedAt,
    },
    id: pages.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getPage(tx: Transaction, id: string): Promise<SitePage & PageRow> {
  return present(tx, found(await selectPages(tx, eq(pages.id, id))));
}
