import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { MediaSection } from '../../../kit/media/media-section';
import { useCan } from '../../../kit/session';
import type { Product } from './queries';
import { sectionTexts } from './section-texts';

export function ProductMedia({ product: { id } }: { product: Product }): ReactElement {
  const { title } = useTexts(sectionTexts).media;
  return (
    <MediaSection
      owner={{ kind: 'products', id }}
      title={title}
      readOnly={!useCan()('update', 'Product')}
    />
  );
}
