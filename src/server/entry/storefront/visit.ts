import { and, eq, sql, type SQL } from 'drizzle-orm';
import { id } from '../../../shared/fields';
import { type Locale, LOCALES } from '../../../shared/language';
import type { Currency } from '../../../shared/money';
import type { Page } from '../../../storefront/frame';
import type { Site } from '../../../storefront/site';
import { readPreview, siteUrl } from '../../domains/messaging/links/links';
import type { Context, Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { rowsOf } from '../../platform/db/rows';
import type { VisitedSite } from '../../platform/db/scope';
import type { ServedFile } from '../../platform/http/files';
import { found, notFound } from '../../platform/refusal';
import { todayOf } from '../../platform/today';
import { translated } from '../../schema/content';
import { thumbnailOf } from '../../schema/media';
import { pages, websites, type WebsiteRow } from '../../schema/websites';
import { exchangeOf, newestRates } from './currency';
import type { Browser } from './visitor';

export type Fields = Record<string, string | undefined>;

/** One request to a storefront. Nobody is signed in. */
export interface Visit {
  website: WebsiteRow;
  site: Site;
  /** In a preview, the product that is shown even if it is not on sale. */
  previewed?: string;
  /** In the public scope, which reaches only what this website shows. `scopes.ts` has the exceptions. */
  context: Context;
  /** The public scope, also on a page whose `context` is a supplier's. */
  siteContext: Context;
  contextOf: (organizationId: string) => Context;
  browser: Browser;
  /** Many guests may share it, so it only throttles. */
  address: string;
  query: Fields;
  /** Of a browser's POST. */
  form?: Fields;
  /** Of a POST to a bank's callback, which has no `form`. */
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
  | Drawn
  | { html: string; framedBy: string[] }
  | { text: string; status?: number }
  | { redirect: string; isPermanent?: boolean }
  | { file: ServedFile };
export type Handler = (visit: Visit, parameter: string) => Promise<Answer> | Answer;

export interface FoundSite extends VisitedSite {
  mode: Site['mode'];
}

/** Given no id, slug or domain, it finds the marketplace. */
async function findWebsite(
  { db }: Pick<Transaction, 'db'>,
  by: { id?: string; slug?: string; domain?: string },
): Promise<(FoundSite & { domainApproved: boolean }) | undefined> {
  const [row] = await rowsOf<{
    id: string;
    organization_id: string | null;
    domain_approved: boolean;
    is_live: boolean;
  }>(
    db,
    sql`select * from find_website(${by.id ?? null}, ${by.slug ?? null}, ${by.domain ?? null})`,
  );
  return (
    row && {
      websiteId: row.id,
      ownerId: row.organization_id,
      domainApproved: row.domain_approved,
      mode: row.is_live ? 'LIVE' : 'OFFLINE',
    }
  );
}

/** A domain that waits for approval serves nothing: its visitors must not meet the portal. */
export async function findByDomain(
  tx: Pick<Transaction, 'db'>,
  domain: string,
): Promise<FoundSite | 'WAITING' | undefined> {
  const site = await findWebsite(tx, { domain });
  return site && !site.domainApproved ? 'WAITING' : site;
}

/** By what follows `/s/`: a slug, `_` and an id, or `~` and the token of a preview. */
export async function findByKey(
  tx: Pick<Transaction, 'db' | 'now' | 'secrets'>,
  key: string,
): Promise<FoundSite | undefined> {
  const rest = key.slice(1);
  if (key.startsWith('_'))
    return id.safeParse(rest).success ? findWebsite(tx, { id: rest }) : undefined;
  if (!key.startsWith('~')) return findWebsite(tx, { slug: key.toLowerCase() });
  const preview = readPreview(tx.secrets, rest, tx.now);
  const site = preview && (await findWebsite(tx, { id: preview.websiteId }));
  return site && { ...site, mode: 'PREVIEW', preview };
}

export function isShownPage({
  website,
  mode,
}: {
  website: WebsiteRow;
  mode: Site['mode'];
}): SQL | undefined {
  return and(
    eq(pages.websiteId, website.id),
    mode === 'PREVIEW' ? undefined : eq(pages.status, 'PUBLISHED'),
  );
}

const websiteAndFooter = builtOnce(
  (db, { websiteId, mode, today }: Pick<FoundSite, 'websiteId' | 'mode'> & { today: string }) => {
    const isLegal = sql`${pages.kind} <> 'CONTENT'`;
    // The visit's language depends on the website's, so a page comes with its name in each.
    const names = LOCALES.map(
      (locale) => sql`${locale}::text, ${translated(pages, 'name', locale)}`,
    );
    const inFooter = sql`
    select json_build_object(
      'names', json_build_object(${sql.join(names, sql`, `)}), 'path', '/pages/' || ${pages.slug}, 'isLegal', ${isLegal})
    from ${pages}
    where ${pages.websiteId} = ${websites.id} and (${pages.status} = 'PUBLISHED' or ${mode} = 'PREVIEW')
      and (${pages.footerOrdinal} is not null or ${isLegal})
    order by ${pages.footerOrdinal}, ${pages.createdAt}, ${pages.slug}`;
    return db
      .select({
        website: websites,
        logo: thumbnailOf(websites.id),
        rates: newestRates(today),
        footer: sql<
          { names: Record<Locale, string>; path: string; isLegal: boolean }[]
        >`to_json(array(${inFooter}))`,
      })
      .from(websites)
      .where(eq(websites.id, websiteId));
  },
);

/** `localeAmong` picks the visit's language from those that the website has. */
export async function readSite(
  tx: Transaction,
  { websiteId, mode }: FoundSite,
  base: string,
  localeAmong: (offered: Locale[]) => Locale,
  picked?: Currency,
): Promise<Pick<Visit, 'website' | 'site'>> {
  const today = todayOf(tx);
  const { website, logo, rates, footer } = found(
    await websiteAndFooter(tx, { websiteId, mode, today }),
  );
  const locale = localeAmong(website.locales);
  const { name, color, licenseNumber, locales } = website;
  const site = {
    name,
    color,
    licenseNumber,
    locales,
    logo,
    mode,
    base,
    locale,
    url: siteUrl(tx, website),
    exchange: exchangeOf(rates, today, { picked, locale, sold: website.currencies }),
    pages: footer.map(({ names, ...page }) => ({ ...page, name: names[locale] })),
  };
  return { website, site };
}

/** A part of a path that is not a well-formed id is answered with 404. */
export function idIn(parameter: string): string {
  if (!id.safeParse(parameter).success) throw notFound();
  return parameter;
}
