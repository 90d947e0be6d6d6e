import { type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { MINUTE } from '../../shared/dates';
import { bodyOf } from '../api/client';
import { BusyButton } from './busy-button';
import { notify } from './notify';

interface Download {
  fileName: string;
  load: () => Promise<{ data?: Blob }>;
}

interface DownloadButtonProps extends Download, Pick<ButtonProps, 'size' | 'mt' | 'leftSection'> {
  children: ReactNode;
}

/** A private file needs the token, so it is fetched and then handed to the browser. */
export function useDownload(): UseMutationResult<Blob, unknown, Download> {
  return useMutation({
    mutationFn: ({ load }: Download) => bodyOf(load()),
    onSuccess(file, { fileName }) {
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), MINUTE);
    },
    onError: notify.failed,
  });
}

export function DownloadButton({ fileName, load, ...props }: DownloadButtonProps): ReactElement {
  const download = useDownload();
  return (
    <BusyButton
      variant="default"
      maw="100%"
      leftSection={<IconDownload size={16} aria-hidden />}
      {...props}
      loading={download.isPending}
      onClick={() => download.mutate({ fileName, load })}
    />
  );
}
