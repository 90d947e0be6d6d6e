import { Button, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { duplicateInput } from '../../../../shared/offer/products/schemas';
import { api, bodyOf } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import type { Product } from './queries';
import { productTexts } from './texts';

function DuplicateForm({ product }: { product: Product }): ReactElement {
  const t = useTexts(productTexts);
  const navigate = useNavigate();
  const form = useRecordForm({
    schema: duplicateInput,
    initialValues: { name: t.copyOf(product.name), code: `${product.code}-2` },
    save: (body) =>
      bodyOf(
        api.POST('/api/v1/products/{id}/duplicate', { params: { path: { id: product.id } }, body }),
      ),
    onSaved: ({ id }) => navigate({ href: editorPath(id) }),
  });

  return (
    <Form form={form} passing submitLabel={t.duplicate}>
      <Text>{t.duplicateHint}</Text>
      <TextInput label={t.fields.name} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t.fields.code} required {...form.getInputProps('code')} />
    </Form>
  );
}

export function DuplicateProduct({ product }: { product: Product }): ReactElement {
  const t = useTexts(productTexts);
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={open}>
        {t.duplicate}
      </Button>
      <Dialog opened={opened} onClose={close} title={`${t.duplicate}: ${product.name}`}>
        <DuplicateForm product={product} />
      </Dialog>
    </>
  );
}
