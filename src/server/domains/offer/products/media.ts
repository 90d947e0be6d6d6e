import type { MediaOwner } from '../../catalogue/media/owner';
import { findProduct, lockProduct } from './record';

export const productMedia: MediaOwner = {
  column: 'productId',
  subject: 'Product',
  find: findProduct,
  lock: lockProduct,
};
