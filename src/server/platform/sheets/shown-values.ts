/**
 * read-excel-file gives a cell's bare number, and nothing for an error. A user sees the number
 * through its format, so such cells are rewritten, in the sheet's XML, as what the user sees.
 */

/** The formats that a workbook refers to by number alone. Only what matters here is spelled out. */
const BUILT_IN: Record<string, string> = {
  ...Object.fromEntries([1, 3, 5, 6, 37, 38, 41, 42].map((id) => [id, '0'])),
  ...Object.fromEntries([2, 4, 7, 8, 39, 40, 43, 44].map((id) => [id, '0.00'])),
  ...Object.fromEntries([14, 15, 16, 17].map((id) => [id, 'yyyy-mm-dd'])),
  9: '0%',
  10: '0.00%',
};

/** A cell with a value: its tag's prefix, its attributes and the value, after any formula. */
const VALUED_CELL =
  /<((?:\w+:)?)c(\s[^<>]*)(?<!\/)>\s*(?:<\1f\b[^<>]*(?:(?<=\/)>|>[^<]*<\/\1f>)\s*)?<\1v>([^<]*)<\/\1v>/g;

/** Gives a text in place of the number, another number, or nothing to leave it as it is. */
type Shown = (value: number) => string | number | undefined;

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}

/** Rounds half away from zero, after dropping the noise of binary fractions, as a spreadsheet does. */
function rounded(value: number, decimals: number): number {
  const scaled = Number((Math.abs(value) * 10 ** decimals).toPrecision(14));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** decimals;
}

/**
 * A cell gets the currency's code in place of its sign, because a sheet is rewritten as Latin-1.
 */
const CODES: Record<string, string> = {
  '₺': 'TRY',
  TL: 'TRY',
  '€': 'EUR',
  '£': 'GBP',
  $: 'USD',
  '₽': 'RUB',
};

/** The currency that a format shows. `[$-41F]` names only a language, and `_€` only leaves a space. */
function currencyOf(code: string): string | undefined {
  const shown = code
    .replace(/&#(\d{1,5});/g, (_, point: string) => String.fromCodePoint(Number(point)))
    .replace(/\[\$|_.|\\/g, '');
  const sign = /[₺€£$₽]|\b(?:TL|TRY|EUR|USD|GBP|RUB)\b/.exec(shown)?.[0];
  return sign && (CODES[sign] ?? sign);
}

function shownBy(code: string): Shown | undefined {
  const [format = ''] = code
    .replace(/&quot;.*?&quot;|"[^"]*"|\[[^\]]*\]|[\\_*].|&#?\w+;/g, '')
    .split(';');
  if (/[dy]/i.test(format) && !/general/i.test(format))
    return /h/i.test(format) ? undefined : (value) => Math.floor(rounded(value, 6));
  if (!/[0#]/.test(format) || /[hse/]/i.test(format)) return undefined;

  const decimals = /\.([0#?]*)/.exec(format)?.[1]?.length ?? 0;
  if (format.includes('%')) return (value) => `${rounded(value * 100, Math.max(2, decimals))}%`;
  const currency = currencyOf(code);
  if (currency)
    return (value) => {
      const [cents, exact] = [rounded(value, 2), rounded(value, 9)];
      if (cents === exact) return `${cents.toFixed(2)} (${currency})`;
      return decimals > 2 ? undefined : `${cents.toFixed(2)} (${exact} ${currency})`;
    };
  if (decimals > 2) return undefined;
  const width = /^00+$/.test(format) ? format.length : 0;
  return (value) => {
    if (Number.isInteger(value))
      return value >= 0 && String(value).length < width
        ? String(value).padStart(width, '0')
        : undefined;
    // The cell gets both values. An import reads the rounded one for a price, and the exact one for
    // a latitude.
    const [cents, exact] = [rounded(value, 2), rounded(value, 9)];
    return cents === exact ? undefined : `${cents.toFixed(2)} (${exact})`;
  };
}

/** Takes the XML of a workbook's styles, and gives the function that rewrites its sheets. */
export function sheetRewriterFor(styles: string): (sheet: string) => string {
  const codes = new Map(Object.entries(BUILT_IN));
  const custom = /<(?:\w+:)?numFmts\b.*?<\/(?:\w+:)?numFmts>/s.exec(styles)?.[0] ?? '';
  for (const [tag] of custom.matchAll(/<(?:\w+:)?numFmt\s[^<]*/g))
    codes.set(attribute(tag, 'numFmtId') ?? '', attribute(tag, 'formatCode') ?? '');
  const listed = /<(?:\w+:)?cellXfs\b.*?<\/(?:\w+:)?cellXfs>/s.exec(styles)?.[0] ?? '';
  const byStyle = [...listed.matchAll(/<(?:\w+:)?xf\b[^<]*/g)].map(([tag]) =>
    shownBy(codes.get(attribute(tag, 'numFmtId') ?? '') ?? ''),
  );

  function rewritten(cell: string, prefix: string, attributes: string, value: string): string {
    const type = /\st=["'](\w+)/.exec(attributes)?.[1] ?? 'n';
    const style = Number(/\ss=["'](\d+)/.exec(attributes)?.[1] ?? 0);
    const isNumber = type === 'n' && value !== '' && Number.isFinite(Number(value));
    const shown = isNumber ? byStyle[style]?.(Number(value)) : type === 'e' ? value : undefined;
    if (shown === undefined) return cell;
    const typed =
      typeof shown === 'string'
        ? `${attributes.replace(/\st=["']\w+["']/, '')} t="str"`
        : attributes;
    return `<${prefix}c${typed}><${prefix}v>${shown}</${prefix}v>`;
  }
  return (sheet) => sheet.replace(VALUED_CELL, rewritten);
}
