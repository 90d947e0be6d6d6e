import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { MINUTE } from '../../shared/dates';
import { bodyOf } from '../api/client';
import { notify } from './notify';

interface DownloadButtonProps extends Pick<ButtonProps, 'size' | 'mt' | 'leftSection'> {
  fileName: string;
  load: () => Promise<{ data?: Blob }>;
  children: ReactNode;
}

/** A private file needs the token, so it is fetched and then handed to the browser. */
export function DownloadButton({ fileName, load, ...props }: DownloadButtonProps): ReactElement {
  const download = useMutation({
    mutationFn: () => bodyOf(load()),
    onSuccess(file) {
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), MINUTE);
    },
    onError: notify.failed,
  });
  return (
    <Button
      variant="default"
      maw="100%"
      leftSection={<IconDownload size={16} aria-hidden />}
      {...props}
      loading={download.isPending}
      onClick={() => download.mutate()}
    />
  );
}
