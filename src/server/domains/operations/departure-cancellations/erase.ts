import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { departureCancellations } from '../../../schema/departure-cancellations';

export const cancellationTexts: TypedTexts = {
  table: departureCancellations,
  columns: ['message'],
};
