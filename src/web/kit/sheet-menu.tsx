import { type ButtonProps, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { BusyButton } from './busy-button';
import { useDownload } from './download-button';

const FORMATS = [
  ['xlsx', 'Excel (XLSX)'],
  ['csv', 'CSV'],
] as const;

export interface SheetSource {
  /** Tells this sheet apart from the menu's other sheets. */
  title?: string;
  fileName: string;
  load: (format: 'xlsx' | 'csv') => Promise<{ data?: Blob }>;
}

interface SheetMenuProps extends Pick<ButtonProps, 'variant' | 'size' | 'px' | 'disabled'> {
  sheets: SheetSource[];
  children: ReactNode;
}

/** Downloads a spreadsheet, in the format that the user picks. */
export function SheetMenu({ sheets, ...props }: SheetMenuProps): ReactElement {
  const download = useDownload();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <BusyButton
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          loading={download.isPending}
          {...props}
        />
      </Menu.Target>
      <Menu.Dropdown>
        {sheets.flatMap(({ title, fileName, load }) =>
          FORMATS.map(([format, name]) => (
            <Menu.Item
              key={fileName + format}
              onClick={() =>
                download.mutate({ fileName: `${fileName}.${format}`, load: () => load(format) })
              }
            >
              {title ? `${title} · ${name}` : name}
            </Menu.Item>
          )),
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
