import { Alert, Button, FileButton, Group, Progress, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconUpload } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { imageTooLarge } from '../../../shared/catalogue/media/messages';
import { MAX_IMAGE_BYTES } from '../../../shared/catalogue/media/schemas';
import { api } from '../../api/client';
import { findingsOf } from '../findings';
import { useLanguage, useTexts } from '../language';
import classes from './media.module.css';
import { mediaPath, type MediaOwner } from './owner';
import { mediaTexts } from './texts';

interface Upload {
  key: string;
  name: string;
  share: number;
  error?: string;
}

function UploadRow({
  upload: { name, share, error },
  onDismiss,
}: {
  upload: Upload;
  onDismiss: () => void;
}): ReactElement {
  const t = useTexts(mediaTexts);
  if (error)
    return (
      <Alert
        color="red"
        py="xs"
        title={name}
        withCloseButton
        closeButtonLabel={t.dismiss(name)}
        onClose={onDismiss}
      >
        {error}
      </Alert>
    );
  return (
    <div aria-busy>
      <Text truncate>{name}</Text>
      <Progress value={share * 100} animated={share === 1} aria-label={t.uploading(name)} />
    </div>
  );
}

/** Files go one at a time, so that they keep their order, and one that fails stops no other. */
export function Uploader({ owner }: { owner: MediaOwner }): ReactElement {
  const t = useTexts(mediaTexts);
  const language = useLanguage();
  const queryClient = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [isOver, setOver] = useState(false);
  const lastInLine = useRef(Promise.resolve());
  const update = (key: string, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  const drop = (key: string): void => setUploads((all) => all.filter((each) => each.key !== key));

  async function send(key: string, file: File): Promise<void> {
    if (file.size > MAX_IMAGE_BYTES) return update(key, { error: imageTooLarge.text(language) });
    const form = new FormData();
    form.set('file', file);
    try {
      await api.POST(mediaPath(owner), {
        params: { path: { id: owner.id } },
        body: { file: file.name },
        bodySerializer: () => form,
        onProgress: (share: number) => update(key, { share }),
      });
      await queryClient.invalidateQueries({ queryKey: [owner.kind] });
      drop(key);
    } catch (error) {
      update(key, {
        error: findingsOf(error)
          .map(({ message }) => message)
          .join(' '),
      });
    }
  }

  function add(files: File[]): void {
    for (const file of files) {
      const key = randomId();
      setUploads((all) => [...all, { key, name: file.name, share: 0 }]);
      lastInLine.current = lastInLine.current.then(() => send(key, file));
    }
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover' && event.dataTransfer.types.includes('Files'));
    if (event.type === 'drop') add([...event.dataTransfer.files]);
  }

  const resetRef = useRef<() => void>(null);
  return (
    <>
      <div
        className={classes.drop}
        data-over={isOver}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <Group gap="xs" justify="center">
          <IconUpload size={18} stroke={1.6} aria-hidden />
          {t.drop}
          <FileButton
            multiple
            accept="image/*"
            resetRef={resetRef}
            onChange={(files) => {
              add(files);
              resetRef.current?.();
            }}
          >
            {(props) => (
              <Button variant="light" {...props}>
                {t.choose}
              </Button>
            )}
          </FileButton>
        </Group>
        <Text size="xs" c="dimmed">
          {t.formats}
        </Text>
      </div>
      {uploads.map((upload) => (
        <UploadRow key={upload.key} upload={upload} onDismiss={() => drop(upload.key)} />
      ))}
    </>
  );
}
