import { Button } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { IMPORT_PERMISSIONS, type ImportKind } from '../../../shared/console/imports/kinds';
import { api } from '../../api/client';
import { useTexts } from '../language';
import { PathLink } from '../path-link';
import { useCan } from '../session';
import { SheetMenu, type SheetSource } from '../sheet-menu';
import { useToday } from '../use-today';
import { listTexts } from './list-texts';
import { partsOf } from './source';
import type { ListState } from './use-list';

export interface Sheets {
  /** The kind of import that adds records to this list. */
  imports?: ImportKind;
  /** Other sheets that are made from the same rows. */
  alsoExports?: false | { sheet: ImportKind; title: string }[];
}

/** The spreadsheet of a list's matches. `source` is the address of its rows. */
export function sheetFrom(
  source: string | undefined,
  fileName: string,
  more?: object,
): SheetSource {
  return {
    fileName,
    load(format) {
      const { path, filters } = partsOf(source);
      // Every list takes `format` in the same way, so the types of one list are used for all.
      const query = { ...filters, ...more, format };
      return api.GET(path as '/api/v1/bins', { params: { query }, parseAs: 'blob' });
    },
  };
}

export function SheetButtons({
  list,
  label,
  imports,
  alsoExports,
}: Sheets & { list: Pick<ListState, 'source' | 'total'>; label: string }): ReactElement {
  const t = useTexts(listTexts);
  const can = useCan();
  const today = useToday();

  function sheetOf(name: string, more?: { sheet: string }): SheetSource {
    return {
      ...sheetFrom(list.source, `${name} ${today}`, more),
      title: alsoExports ? name : undefined,
    };
  }

  return (
    <>
      {imports && can('create', 'Import') && can(...IMPORT_PERMISSIONS[imports]) && (
        <Button
          variant="subtle"
          px="xs"
          component={PathLink}
          to={`/imports?kind=${imports}`}
          leftSection={<IconUpload size={16} aria-hidden />}
        >
          {t.import}
        </Button>
      )}
      {list.total > 0 && (
        <SheetMenu
          variant="subtle"
          px="xs"
          disabled={!list.source}
          sheets={[
            sheetOf(label),
            ...(alsoExports || []).map(({ title, sheet }) => sheetOf(title, { sheet })),
          ]}
        >
          {t.export}
        </SheetMenu>
      )}
    </>
  );
}
