import type { MediaOwner } from '../media/owner';
import { findProduct, lockProduct } from './record';

export const productMedia: MediaOwner = {
  column: 'productId',
  subject: 'Product',
  find: findProduct,
  lock: lockProduct,
};
