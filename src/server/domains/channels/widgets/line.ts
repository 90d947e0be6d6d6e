import { and, eq } from 'drizzle-orm';
import type { LineQuery, WidgetLine } from '../../../../shared/channels/widgets/schemas';
import { textIn } from '../../../../shared/content/fields';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, notFound } from '../../../platform/refusal';
import { products } from '../../../schema/products';
import { websites, type WebsiteRow } from '../../../schema/websites';
import { widgets } from '../../../schema/widgets';
import { isOnShelf } from '../../offer/availability/shelf';
import { readProduct } from '../../offer/products/record';
import { findOrganization } from '../../suppliers/organizations/record';

const noWebsite = fixedMessage('widget_without_website', {
  en: 'First choose the website that sells through the widget.',
  tr: 'Önce bileşen üzerinden satış yapacak web sitesini seçin.',
});

/** Where a product's widget sells, and who may frame it. Needs the unrestricted scope. */
export async function widgetOf(
  { db }: Pick<Transaction, 'db'>,
  productId: string,
): Promise<{ website: WebsiteRow; origins: string[] } | undefined> {
  const [row] = await db
    .select({ website: websites, origins: widgets.origins })
    .from(products)
    .innerJoin(widgets, eq(widgets.organizationId, products.organizationId))
    .innerJoin(websites, eq(websites.id, widgets.websiteId))
    .where(eq(products.id, productId));
  return row;
}

function inHtml(text: string): string {
  return text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The line names no website, so it keeps working when the supplier chooses another. */
export async function lineOf(
  tx: Transaction,
  organizationId: string,
  { productId, locale }: LineQuery,
): Promise<WidgetLine> {
  const { id } = await findOrganization(tx, organizationId);
  const product = await readProduct(tx, productId);
  if (product.organizationId !== id) throw notFound();
  const { website } = (await widgetOf(tx, productId)) ?? {};
  if (!website) throw conflict(noWebsite);

  const { publicUrl } = tx.settings;
  const language = locale.toLowerCase();
  const title = textIn(product, 'title', locale) ?? product.name;
  const text = inHtml(`${GUEST_TEXTS[locale].site.book}: ${title}`);
  const isSold = and(eq(products.id, productId), isOnShelf(tx, { ...website, evenIfFull: true }));
  return {
    line:
      `<a data-kervan-widget href="${publicUrl}/widget/${language}/${productId}">${text}</a>` +
      `<script async src="${publicUrl}/widget.js"></script>`,
    previewUrl: `${publicUrl}/s/${website.slug}/${language}/widget/${productId}`,
    isOnSale: website.status === 'PUBLISHED' && (await tx.db.$count(products, isSold)) > 0,
  };
}
