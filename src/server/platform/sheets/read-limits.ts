import { defineMessage, fixedMessage } from '../../../shared/message';
import { invalidAt } from '../refusal';

export const MOST_COLUMNS = 200;
export const MOST_UNPACKED_BYTES = 250 * 1024 * 1024;

export interface RawRow {
  /** The row's number as a spreadsheet shows it, counted from 1. */
  number: number;
  cells: (string | number)[];
}

export const fileTooLarge = fixedMessage('file_too_large', {
  en: 'The file is larger than the limit of 25 MB.',
  tr: 'Dosya 25 MB sınırını aşıyor.',
});
export const tooManyRows = fixedMessage('too_many_rows', {
  en: 'The file has more rows than the limit of 100,000. Split it.',
  tr: 'Dosya 100.000 satır sınırını aşıyor. Dosyayı bölün.',
});
export const valueTooFarDown = defineMessage<{ cell: string }>('too_many_rows', {
  en: ({ cell }) =>
    `Cell ${cell} has a value, far past the limit of 100,000 rows. Delete it, or split the file.`,
  tr: ({ cell }) =>
    `${cell} hücresinde, 100.000 satır sınırının çok ötesinde bir değer var. Bu değeri silin veya dosyayı bölün.`,
});
export const tooManyColumns = defineMessage<{ row: number }>('too_many_columns', {
  en: ({ row }) =>
    `Row ${row} has more columns than the limit of ${MOST_COLUMNS}. Delete the columns that you do not need.`,
  tr: ({ row }) =>
    `${row}. satır ${MOST_COLUMNS} sütun sınırını aşıyor. Gerekmeyen sütunları silin.`,
});
export const unpacksTooLarge = fixedMessage('unpacks_too_large', {
  en: 'Unpacked, the file is larger than the limit of 250 MB.',
  tr: 'Dosyanın açılmış hâli 250 MB sınırını aşıyor.',
});
export const notASheet = fixedMessage('not_a_spreadsheet', {
  en: 'This is not a CSV or XLSX file, or it is damaged or has a password. Save it again as CSV or XLSX.',
  tr: 'Bu bir CSV veya XLSX dosyası değil, ya da bozuk veya şifreli. Yeniden CSV veya XLSX olarak kaydedin.',
});

/** The row without its empty last cells, or nothing if all are empty. A value past the last column is refused. */
export function filledRow(number: number, cells: RawRow['cells']): RawRow | undefined {
  const width = cells.findLastIndex((cell) => typeof cell === 'number' || cell.trim() !== '') + 1;
  if (width > MOST_COLUMNS) throw invalidAt('file', tooManyColumns({ row: number }));
  return width > 0 ? { number, cells: cells.slice(0, width) } : undefined;
}
