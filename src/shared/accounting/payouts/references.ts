import { fold } from '../../text';

/** A run is `KP-7K3QXM`, and its rows are `KP-7K3QXM-0001` and so on. */

export const RUN_CODE_LENGTH = 6;

export function runReference(code: string): string {
  return `KP-${code}`;
}

export function payoutReference(ofRun: string, number: number): string {
  return `${ofRun}-${String(number).padStart(4, '0')}`;
}

const GAP = '[\\p{Pd}\\s]{0,3}';
const IN_TEXT = new RegExp(`KP${GAP}([A-Z\\d]{${RUN_CODE_LENGTH}})${GAP}(\\d{4,})`, 'gu');

/**
 * Banks change a reference's case, drop its hyphens, or give it only as part of the transfer's
 * description. A text that names two rows names neither.
 */
export function payoutReferenceIn(text: string): string | undefined {
  const [first, second] = new Set(
    [...text.toUpperCase().matchAll(IN_TEXT)].map(([, code = '', number]) =>
      payoutReference(runReference(code), Number(number)),
    ),
  );
  return second ? undefined : first;
}

const TOTAL = /^((grand |sub ?|control )?total|(genel |ara )?toplam)( amount| tutar| adet)? ?(:|$)/;

/** A bank's list may end each page with its sum, which is no answer to any row. */
export function isTotalsRow(cells: string[]): boolean {
  return cells.some((cell) => TOTAL.test(fold(cell))) && !cells.some((cell) => /KP/i.test(cell));
}
