import type { ReactElement } from 'react';
import { productContent, productContentFields } from '../../../../shared/offer/products/content';
import { api, bodyOf } from '../../../api/client';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import type { Product } from './queries';
import { SectionForm } from './section-form';
import { sectionTexts } from './section-texts';

export function ContentSection({ product }: { product: Product }): ReactElement {
  const params = { path: { id: product.id } };
  const form = useRecordForm({
    schema: productContentFields,
    version: product.version,
    initialValues: useContentValues(productContent, product),
    labelOf: useContentLabels(productContent),
    save: (input, { version }) =>
      bodyOf(api.PUT('/api/v1/products/{id}/content', { params, body: { ...input, version } })),
  });

  return (
    <SectionForm texts={useTexts(sectionTexts).content} form={form}>
      <ContentEditor
        form={form}
        fields={productContent}
        record={product}
        generate={(body) => bodyOf(api.POST('/api/v1/products/{id}/generate', { params, body }))}
      />
    </SectionForm>
  );
}
