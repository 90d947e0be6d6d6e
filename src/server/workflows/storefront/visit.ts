import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { id } from '../../../shared/fields';
import type { Locale } from '../../../shared/language';
import type { Page } from '../../../storefront/frame';
import type { Site } from '../../../storefront/site';
import { readPreview, siteUrl } from '../../features/websites/links';
import type { Context, Transaction } from '../../platform/context';
import type { ServedFile } from '../../platform/http/files';
import { notFound } from '../../platform/refusal';
import { translated } from '../../schema/content';
import { thumbnailOf } from '../../schema/media';
import { organizations } from '../../schema/organizations';
import { pages, websites, type WebsiteRow } from '../../schema/websites';

export type Fields = Record<string, string | undefined>;

/** One request to a storefront. Nobody is signed in: what may be shown is each page's own care. */
export interface Visit {
  website: WebsiteRow;
  site: Site;
  /** In a preview, the product that is shown even if it is not on sale. */
  previewed?: string;
  /** In the scope of a supplier's site's owner. The marketplace spans all, and has none. */
  context: Context;
  contextOf: (organizationId: string) => Context;
  address: string;
  query: Fields;
  /** Of a POST. */
  form?: Fields;
  body?: Buffer;
}

interface Drawn extends Page {
  status?: number;
  /** How this page's frame differs from its website's. */
  site?: Partial<Site>;
  /** Its form is posted to a bank, which may redirect anywhere. */
  leaves?: boolean;
}

export type Answer =
  Drawn | { text: string; status?: number } | { redirect: string } | { file: ServedFile };
export type Handler = (visit: Visit, parameter: string) => Promise<Answer> | Answer;

export interface FoundSite {
  website: WebsiteRow;
  logo: string | null;
  mode: Site['mode'];
  previewed?: string;
}

async function findWhere(tx: Transaction, where: SQL | undefined): Promise<FoundSite | undefined> {
  const [row] = await tx.db
    .select({ website: websites, logo: thumbnailOf(websites.id), owner: organizations.status })
    .from(websites)
    .leftJoin(organizations, eq(organizations.id, websites.organizationId))
    .where(where);
  const isLive = row?.website.status === 'PUBLISHED' && (row.owner ?? 'APPROVED') === 'APPROVED';
  return row && { ...row, mode: isLive ? 'LIVE' : 'OFFLINE' };
}

/** A domain that waits for approval serves nothing: its visitors must not meet the portal. */
export async function findByDomain(
  tx: Transaction,
  host: string,
): Promise<FoundSite | 'WAITING' | undefined> {
  const site = await findWhere(
    tx,
    and(eq(websites.domain, host), eq(websites.domainApproved, true)),
  );
  return (
    site ?? ((await tx.db.$count(websites, eq(websites.domain, host))) > 0 ? 'WAITING' : undefined)
  );
}

/** By what follows `/s/`: a slug, `_` and an id, or `~` and the token of a preview. */
export async function findByKey(tx: Transaction, key: string): Promise<FoundSite | undefined> {
  const rest = key.slice(1);
  if (key.startsWith('_'))
    return id.safeParse(rest).success ? findWhere(tx, eq(websites.id, rest)) : undefined;
  if (!key.startsWith('~')) return findWhere(tx, eq(websites.slug, key.toLowerCase()));
  const preview = readPreview(tx.secrets, rest, tx.now);
  const site =
    preview &&
    (await findWhere(
      tx,
      preview.websiteId ? eq(websites.id, preview.websiteId) : isNull(websites.organizationId),
    ));
  return site && { ...site, mode: 'PREVIEW', previewed: preview.productId };
}

export function isShownPage({
  website,
  mode,
}: Pick<FoundSite, 'website' | 'mode'>): SQL | undefined {
  return and(
    eq(pages.websiteId, website.id),
    mode === 'PREVIEW' ? undefined : eq(pages.status, 'PUBLISHED'),
  );
}

export async function describeSite(
  tx: Transaction,
  found: FoundSite,
  base: string,
  locale: Locale,
): Promise<Site> {
  const { website, logo, mode } = found;
  const { name, color, licenseNumber, locales } = website;
  const isLegal = sql<boolean>`${pages.kind} <> 'CONTENT'`;
  const inFooter = await tx.db
    .select({
      name: translated(pages, 'name', locale),
      path: sql<string>`'/pages/' || ${pages.slug}`,
      isLegal,
    })
    .from(pages)
    .where(and(isShownPage(found), sql`(${pages.footerOrdinal} is not null or ${isLegal})`))
    .orderBy(pages.footerOrdinal, pages.createdAt, pages.slug);
  return {
    name,
    color,
    licenseNumber,
    locales,
    logo,
    mode,
    base,
    locale,
    url: siteUrl(tx, website),
    pages: inFooter,
  };
}

/** An id in a path that is none names no record. */
export function idIn(parameter: string): string {
  if (!id.safeParse(parameter).success) throw notFound();
  return parameter;
}
