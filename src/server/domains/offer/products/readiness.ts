import { and, eq, gte, type SQL } from 'drizzle-orm';
import { localDateAt } from '../../../../shared/dates';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { organizationNotApproved } from '../../../../shared/offer/availability/reasons';
import { type Finding, fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';
import { priceContracts, rates } from '../../../schema/pricing';
import { guestTypes, packages, products } from '../../../schema/products';
import { quotaContracts, quotaPackages } from '../../../schema/quota';
import { keyOf, partsOf } from './record';

const needsDestination = fixedMessage('missing_destination', {
  en: 'It needs a destination.',
  tr: 'Destinasyon seçilmeli.',
});

const needsCategory = fixedMessage('missing_category', {
  en: 'It needs a category.',
  tr: 'Kategori seçilmeli.',
});

const needsGuestType = fixedMessage('missing_guest_type', {
  en: 'It needs a guest type that takes a seat.',
  tr: 'Koltuk kullanan bir misafir tipi eklenmeli.',
});

const needsPackage = fixedMessage('missing_package', {
  en: 'It needs a published primary package.',
  tr: 'Yayında olan bir ana paket gerekli.',
});

const needsPrice = fixedMessage('missing_price', {
  en: 'It needs a price: a current or future price contract with a rate for a published package.',
  tr: 'Fiyat gerekli: yayındaki bir paketi fiyatlayan, süresi dolmamış bir fiyat sözleşmesi ekleyin.',
});

const needsQuota = fixedMessage('missing_quota', {
  en: 'It needs a quota: a current or future quota contract that covers a published package.',
  tr: 'Kontenjan gerekli: yayındaki bir paketi kapsayan, süresi dolmamış bir kontenjan sözleşmesi ekleyin.',
});

/** Everything that a product still needs before it can be published. */
export async function missingToPublish(tx: Transaction, id: string): Promise<Finding[]> {
  const { product, organizationStatus } = found(
    await tx.db
      .select({ product: products, organizationStatus: organizations.status })
      .from(products)
      .innerJoin(organizations, eq(organizations.id, products.organizationId))
      .where(and(eq(products.id, id), owned(tx, products.organizationId))),
  );
  const key = keyOf(product);
  const today = localDateAt(tx.now, product.timeZone);
  const primaries = (status: 'DRAFT' | 'PUBLISHED'): SQL | undefined =>
    and(partsOf(packages, key), eq(packages.type, 'PRIMARY'), eq(packages.status, status));

  const seated = await tx.db.$count(
    guestTypes,
    and(partsOf(guestTypes, key), eq(guestTypes.takesSeat, true)),
  );
  const published = await tx.db.$count(packages, primaries('PUBLISHED'));
  // The contracts must cover a published primary package. While none is published, covering a draft
  // package is enough.
  const isSold = primaries(published > 0 ? 'PUBLISHED' : 'DRAFT');
  const [price] = await tx.db
    .select({ id: rates.id })
    .from(packages)
    .innerJoin(rates, eq(rates.packageId, packages.id))
    .innerJoin(priceContracts, eq(priceContracts.id, rates.priceContractId))
    .where(and(isSold, gte(priceContracts.endDate, today)))
    .limit(1);
  const [quota] = await tx.db
    .select({ id: quotaContracts.id })
    .from(packages)
    .innerJoin(quotaPackages, eq(quotaPackages.packageId, packages.id))
    .innerJoin(quotaContracts, eq(quotaContracts.id, quotaPackages.quotaContractId))
    .where(and(isSold, gte(quotaContracts.endDate, today)))
    .limit(1);

  const needs: [unknown, Finding][] = [
    [
      organizationStatus === 'APPROVED',
      { message: organizationNotApproved, fix: `/organizations/${product.organizationId}` },
    ],
    [product.destinationId, { message: needsDestination, fix: editorPath(id) }],
    [product.categoryId, { message: needsCategory, fix: editorPath(id) }],
    [seated, { message: needsGuestType, fix: editorPath(id, 'guests') }],
    [published, { message: needsPackage, fix: editorPath(id, 'packages') }],
    [price, { message: needsPrice, fix: editorPath(id, 'prices') }],
    [quota, { message: needsQuota, fix: editorPath(id, 'quotas') }],
  ];
  return needs.filter(([met]) => !met).map(([, finding]) => finding);
}
