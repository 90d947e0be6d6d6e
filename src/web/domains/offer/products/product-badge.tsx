import type { ReactElement } from 'react';
import type { ProductStatus } from '../../../../shared/offer/products/enums';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { productTexts } from './texts';

const TONES: Record<ProductStatus, Tone> = {
  DRAFT: 'waiting',
  PUBLISHED: 'good',
  ARCHIVED: 'neutral',
};

/** The status of a product or of a package. */
export function ProductBadge({ status }: { status: ProductStatus }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(productTexts).statuses[status]}</StatusBadge>;
}
