/**
 * The references that a barcode on a reseller's own voucher may stand for. Viator prints `BR-` before
 * its number, and may book without it. A hand scanner on a Turkish keyboard types `*` for the hyphen.
 */
export function resellerReferencesIn(scanned: string): string[] {
  const code = scanned.trim();
  const number = /^BR[-*]?(\d+)$/i.exec(code)?.[1] ?? /^\d+$/.exec(code)?.[0];
  return number ? [code, number, `BR-${number}`] : [code, code.toUpperCase(), code.toLowerCase()];
}
