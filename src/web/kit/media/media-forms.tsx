import { Image, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { mediaFields, videoInput } from '../../../shared/catalogue/media/schemas';
import { api, bodyOf, type Schemas } from '../../api/client';
import { runtime } from '../../api/runtime';
import { Form } from '../form/form';
import { useRecordForm } from '../form/use-record-form';
import { optionsFrom } from '../inputs/options';
import { useTexts } from '../language';
import { mediaPath, type MediaOwner } from './owner';
import { mediaTexts } from './texts';

export function MediaForm({
  owner,
  item,
}: {
  owner: MediaOwner;
  item: Schemas['MediaItem'];
}): ReactElement {
  const t = useTexts(mediaTexts);
  const form = useRecordForm({
    schema: mediaFields,
    version: item.version,
    initialValues: { type: item.type, alt: item.alt ?? '' },
    save: (input, { version }) =>
      bodyOf(
        api.PUT(`${mediaPath(owner)}/{mediaId}`, {
          params: { path: { id: owner.id, mediaId: item.id } },
          body: { ...input, version },
        }),
      ),
  });

  return (
    <Form form={form}>
      {item.image && (
        <Image
          src={runtime.apiBaseUrl + item.image.urls.web}
          alt=""
          radius="md"
          mah={320}
          fit="contain"
        />
      )}
      <Select
        label={t.fields.type}
        allowDeselect={false}
        data={optionsFrom(t.types).filter(({ value }) => item.image ?? value !== 'ICON')}
        {...form.getInputProps('type')}
      />
      <TextInput
        label={t.fields.alt}
        description={t.altHint}
        data-autofocus
        {...form.getInputProps('alt')}
      />
    </Form>
  );
}

export function VideoForm({ owner }: { owner: MediaOwner }): ReactElement {
  const t = useTexts(mediaTexts);
  const form = useRecordForm({
    schema: videoInput,
    initialValues: { url: '', alt: '' },
    save: (body) =>
      api.POST(`${mediaPath(owner)}/videos`, { params: { path: { id: owner.id } }, body }),
  });

  return (
    <Form form={form}>
      <TextInput
        label={t.videoLink}
        description={t.videoHint}
        required
        inputMode="url"
        data-autofocus
        {...form.getInputProps('url')}
      />
      <TextInput label={t.fields.alt} description={t.altHint} {...form.getInputProps('alt')} />
    </Form>
  );
}
