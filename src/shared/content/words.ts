import type { FieldShape, FieldValue } from './fields';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

/** The words of rich text, on one line. The result is text: it is not safe to use as HTML. */
export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:p|br|li|h[1-6]|blockquote)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The words of rich text with each link's address, so that a changed address shows in a comparison. */
export function textWithLinks(html: string): string {
  return plainText(html.replace(/<a [^>]*href="([^"]*)"[^>]*>/g, '[$1] '));
}

/** The plain text of a value of any kind, or an empty string if the value is blank. */
export function wordsOf({ kind }: FieldShape, value: FieldValue | null | undefined): string {
  if (Array.isArray(value)) return value.join(' · ');
  return kind === 'richText' ? plainText(value ?? '') : (value ?? '').trim();
}

/** Turns plain text into HTML that displays the same text. */
export function asHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
