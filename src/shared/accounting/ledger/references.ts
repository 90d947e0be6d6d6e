import { sumOf } from '../../money';
import { fold } from '../../text';

/** Tells when a receipt or a bank transfer is being recorded a second time. */

interface Entry {
  kind: 'PAYMENT' | 'REFUND';
  method: string;
  amount: number;
  reference: string | null;
}

/** A reference without case, spacing or punctuation. */
export function plainReference(reference: string | null): string {
  return fold(reference ?? '').replace(/[^\p{L}\p{N}]/gu, '');
}

/** Ignores case, spacing and punctuation. A reference with no letter or digit matches nothing. */
export function isSameReference(a: string | null, b: string | null): boolean {
  return plainReference(a) !== '' && plainReference(a) === plainReference(b);
}

/**
 * A refund may carry the reference of the payment that it returns or corrects, once for each such
 * payment. The last entry can be reversed, unless that would repeat an earlier one. Once a reference's entries cancel out, the one
 * that was reversed can be recorded anew. `earlier` is in the order of recording.
 */
export function isRecordedAlready(earlier: readonly Entry[], entry: Entry): boolean {
  const same = earlier.filter(
    ({ method, reference }) =>
      method === entry.method && isSameReference(reference, entry.reference),
  );
  const last = same.at(-1);
  if (!last) return false;
  const net = sumOf(same.map(({ kind, amount }) => (kind === 'PAYMENT' ? amount : -amount)));
  if (net === 0) return last.kind === entry.kind;
  const isNew = !same.some(({ kind, amount }) => kind === entry.kind && amount === entry.amount);
  if (isNew && last.kind !== entry.kind && last.amount === entry.amount) return false;
  const payments = same.filter(({ kind }) => kind === 'PAYMENT').length;
  return entry.kind === 'PAYMENT' ? net > 0 : same.length - payments >= payments;
}
