import { fixedMessage } from '../../../shared/message';

export const MOST_COLUMNS = 200;
export const MOST_UNPACKED_BYTES = 250 * 1024 * 1024;

export interface RawRow {
  /** As a spreadsheet shows it, from 1. */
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
export const unpacksTooLarge = fixedMessage('unpacks_too_large', {
  en: 'Unpacked, the file is larger than the limit of 250 MB.',
  tr: 'Dosyanın açılmış hâli 250 MB sınırını aşıyor.',
});
export const notASheet = fixedMessage('not_a_spreadsheet', {
  en: 'This is not a CSV or XLSX file, or it is damaged or has a password. Save it again as CSV or XLSX.',
  tr: 'Bu bir CSV veya XLSX dosyası değil, ya da bozuk veya şifreli. Yeniden CSV veya XLSX olarak kaydedin.',
});
