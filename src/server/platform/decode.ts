/** Text from Türkiye that is not UTF-8 is ISO-8859-9, whatever it declares. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1254').decode(bytes);
  }
}

/** A posted form's fields, exactly as they were signed. */
export function decodeForm(body: Buffer): Record<string, string> {
  const read = (encoded = ''): string =>
    decodeText(
      Buffer.from(
        encoded
          .replaceAll('+', ' ')
          .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
        'latin1',
      ),
    );
  return Object.fromEntries(
    body
      .toString('latin1')
      .split('&')
      .filter(Boolean)
      .map((pair) => {
        const [name, ...value] = pair.split('=');
        return [read(name), read(value.join('='))];
      }),
  );
}
