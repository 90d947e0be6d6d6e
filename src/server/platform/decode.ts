import { parse } from 'node:querystring';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What spreadsheets and editors save in Türkiye and Russia. Each further candidate makes short files harder to tell. */
const OF_FILES = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1254', 'cp1251'];

/** Turkish banks send UTF-8 or ISO-8859-9, whatever they declare. */
export const OF_BANKS = ['utf-8', 'cp1254'];

function encodingOf(bytes: Buffer, candidates: string[]): string {
  const evidence = bytes
    .toString('latin1')
    // The detector takes text that begins with "BM" or "MZ" for a picture or a program.
    .replace(/^[ -~]{2}/, '  ')
    // It weighs only a file's beginning, where long stretches of ASCII would drown the letters that tell.
    .replace(/[\t\n\r -~]{100}[\t\n\r -~]*/g, (run) => run.slice(0, 20) + run.slice(-20));
  const { encoding } = chardet.detect(Buffer.from(evidence, 'latin1'), {
    includeEncodings: candidates,
    noMatchEncoding: 'cp1254',
  });
  // It names no encoding for bytes that are not text, which the reader then refuses in its own words.
  return encoding?.replace(/-sig$/i, '') ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array, candidates = OF_FILES): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return iconv.decode(buffer, encodingOf(buffer, candidates));
}

/** The fields of a form that a bank's page posted, exactly as they were signed. */
export function decodeForm(body: Buffer): Record<string, string> {
  // Unlike `decodeURIComponent`, `unescape` gives one character for each byte and assumes no encoding.
  const bytesIn = (encoded: string): Buffer => Buffer.from(unescape(encoded), 'latin1');
  const form = body.toString('latin1');
  const encoding = encodingOf(bytesIn(form.replaceAll('+', ' ')), OF_BANKS);
  const fields = parse(form, '&', '=', {
    decodeURIComponent: (encoded) => iconv.decode(bytesIn(encoded), encoding),
  });
  return Object.fromEntries(
    Object.entries(fields).map(([name, values]) => [name, [values].flat().at(-1) ?? '']),
  );
}
