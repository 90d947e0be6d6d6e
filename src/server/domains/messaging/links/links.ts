import { sql } from 'drizzle-orm';
import { HOUR } from '../../../../shared/dates';
import type { Locale } from '../../../../shared/language';
import type { Settings, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { found, notFound } from '../../../platform/refusal';
import type { Secrets } from '../../../platform/secrets';
import { signed, unsigned } from '../../../platform/signed';
import type { WebsiteRow } from '../../../schema/websites';

/** The addresses of storefronts, for the portal and for messages. */

type Linker = Pick<Transaction, 'settings' | 'secrets'>;

/**
 * With no website, the preview is of the marketplace. The product is shown there even if it is not
 * listed.
 */
export interface Preview {
  websiteId?: string;
  productId?: string;
}

/**
 * A website's own domain uses the portal's protocol and port, because it is served by the same
 * proxy or process.
 */
export function siteUrl(
  { settings }: Linker,
  { slug, domain, domainApproved }: Pick<WebsiteRow, 'slug' | 'domain' | 'domainApproved'>,
): string {
  const { protocol, port } = new URL(settings.publicUrl);
  return domainApproved
    ? `${protocol}//${domain}${port && `:${port}`}`
    : `${settings.publicUrl}/s/${slug}`;
}

export function previewUrl(
  tx: Linker & Pick<Transaction, 'now'>,
  { websiteId = '', productId = '' }: Preview,
  path = '',
): string {
  // The expiry is rounded up to the hour, so that reading a record twice gives the same address.
  const until = Math.ceil(tx.now.getTime() / HOUR) + 24;
  return `${tx.settings.publicUrl}/s/~${signed(tx.secrets, 'preview', `${websiteId}_${productId}_${until}`)}${path}`;
}

export function readPreview(secrets: Secrets, token: string, now: Date): Preview | undefined {
  const [websiteId, productId, until] = unsigned(secrets, 'preview', token)?.split('_') ?? [];
  return Number(until) * HOUR > now.getTime()
    ? { websiteId: websiteId || undefined, productId: productId || undefined }
    : undefined;
}

/** The pages that belong to one person. Anyone who has such a page's address can open it. */
export type PrivatePage =
  | 'reservations'
  | 'trip'
  | 'book'
  | 'pay'
  | 'callback'
  | 'review'
  | 'review-by-mail'
  | 'waiting'
  | 'confirm'
  | 'unsubscribe'
  | 'passengers';

export function privatePath({ secrets }: Linker, page: PrivatePage, value: string): string {
  return `/${page}/${signed(secrets, `link ${page}`, value)}`;
}

export function readPrivatePath({ secrets }: Linker, page: PrivatePage, token: string): string {
  const value = unsigned(secrets, `link ${page}`, token);
  if (!value) throw notFound();
  return value;
}

/**
 * The address uses the website's id, so that a link in an old e-mail still works after the slug or
 * the domain changes.
 */
export function privateUrl(
  tx: Linker,
  websiteId: string,
  locale: Locale,
  page: PrivatePage,
  value: string,
): string {
  return `${tx.settings.publicUrl}/s/_${websiteId}/${locale.toLowerCase()}${privatePath(tx, page, value)}`;
}

/** Whether a guest can be sent a link. The demo needs no mail server: it shows the link. */
export function sendsLinks({
  providers,
  settings,
}: Pick<Transaction, 'providers' | 'settings'>): boolean {
  return providers.mail !== null || settings.isDemo;
}

/** A guest who booked on no website has their pages under this website's address. */
export async function marketplaceId({ db }: Transaction): Promise<string> {
  return found(await rowsOf<{ id: string }>(db, sql`select id from find_website(null, null, null)`))
    .id;
}

/** The names under which the portal and the API are served. No website can have one. */
export function ownHosts({ publicUrl, apiBaseUrl }: Settings): string[] {
  return [publicUrl, apiBaseUrl].filter(Boolean).map((url) => new URL(url).hostname);
}
