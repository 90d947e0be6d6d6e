import { parse } from 'node:querystring';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/**
 * What spreadsheets save in Türkiye and Russia. Each further candidate makes short files harder to
 * tell apart.
 */
const SHEET_ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1254', 'cp1251'],
];

/** An XML file declares its encoding, so the list can cover all five content languages. */
export const XML_ENCODINGS = [
  ...SHEET_ENCODINGS,
  ...['cp1250', 'cp1252', 'koi8-r'],
  ...['iso8859-1', 'iso8859-2', 'iso8859-5', 'iso8859-9', 'iso8859-15'],
];

/** Turkish banks send UTF-8 or ISO-8859-9, whatever they declare. */
export const BANK_ENCODINGS = ['utf-8', 'cp1254'];

function encodingOf(bytes: Buffer, candidates: string[]): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: candidates,
    noMatchEncoding: 'cp1254',
  });
  // Bytes that are not text have no encoding. Their reader refuses them in its own words.
  return encoding?.replace(/-sig$/i, '') ?? 'utf-8';
}

export function decodeText(bytes: Buffer, candidates: string[]): string {
  return iconv.decode(bytes, encodingOf(bytes, candidates));
}

/**
 * The detector is not given the file as it is, because it then misreads two kinds of spreadsheet.
 * It takes text that begins with "BM" or "MZ" for a picture or a program. And it takes a few Russian
 * names among many ASCII rows for Turkish, since it scores the ASCII too.
 */
export function decodeSheet(bytes: Buffer): string {
  const sample = bytes
    .toString('latin1')
    .replace(/^[ -~]{2}/, '  ')
    .replace(/[\t\n\r -~]{100}[\t\n\r -~]*/g, (run) => run.slice(0, 20) + run.slice(-20));
  return iconv.decode(bytes, encodingOf(Buffer.from(sample, 'latin1'), SHEET_ENCODINGS));
}

/** The fields of a form that a bank's page posted, exactly as they were signed. */
export function decodeForm(body: Buffer): Record<string, string> {
  // Unlike `decodeURIComponent`, `unescape` gives one character for each byte.
  const bytesIn = (encoded: string): Buffer => Buffer.from(unescape(encoded), 'latin1');
  const form = body.toString('latin1');
  const encoding = encodingOf(bytesIn(form), BANK_ENCODINGS);
  const fields = parse(form, '&', '=', {
    decodeURIComponent: (encoded) => iconv.decode(bytesIn(encoded), encoding),
  });
  return Object.fromEntries(
    Object.entries(fields).map(([name, values]) => [name, [values].flat().at(-1) ?? '']),
  );
}
