import { productStates, type ProductAction } from '../../../../shared/offer/products/states';
import { fixedMessage } from '../../../../shared/message';
import { conflict } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { packages, products, type PackageRow, type ProductRow } from '../../../schema/products';
import { checkPlanAllows } from '../../suppliers/plans/limits';
import { checkRoomForPrimary } from './packages';
import { missingToPublish } from './readiness';
import { aboutPart, aboutProduct, lockPart, lockProduct, keyOf } from './record';
import { descriptionSaved, productChanged } from './domain-events';

const notReady = fixedMessage('not_ready_to_publish', {
  en: 'This product cannot be published yet.',
  tr: 'Bu ürün henüz yayınlanamaz.',
});

export const productMachine: Machine<ProductRow, ProductAction> = {
  subject: 'Product',
  states: productStates,
  table: products,
  lock: lockProduct,
  about: aboutProduct,
  async prepare(tx, { id, organizationId }, action) {
    if (action === 'restore') await checkPlanAllows(tx, organizationId, 'products');
    const missing = action === 'publish' ? await missingToPublish(tx, id) : [];
    if (missing.length > 0) throw conflict(notReady, missing);
    return {};
  },
  effects: (tx, row, _action, before) =>
    tx.emit(productChanged, { ...keyOf(row), wasWithdrawn: before.status === 'PUBLISHED' }),
};

export const packageMachine: Machine<PackageRow, ProductAction> = {
  subject: 'Package',
  states: productStates,
  table: packages,
  lock: async (tx, id) => (await lockPart(tx, packages, id)).row,
  about: (row) => aboutPart('Package', row),
  async prepare(tx, { productId, type }, action) {
    if (action === 'restore' && type === 'PRIMARY')
      await checkRoomForPrimary(tx, await lockProduct(tx, productId));
    return {};
  },
  async effects(tx, { organizationId, productId }) {
    await tx.emit(descriptionSaved, { organizationId, productId });
    await tx.emit(productChanged, { organizationId, productId });
  },
};
