import { DomUtils, parseDocument } from 'htmlparser2';

type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;
export interface XmlFields {
  [name: string]: string | XmlFields;
}

/**
 * The result is ASCII, so it is valid in any encoding. Control characters are dropped, because XML
 * cannot hold them.
 */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[^ -~]|[<>&"']/gu, (character) => `&#${character.codePointAt(0)};`);
}

export function writeXml(fields: XmlFields): string {
  return Object.entries(fields)
    .map(
      ([name, value]) =>
        `<${name}>${typeof value === 'string' ? escapeXml(value) : writeXml(value)}</${name}>`,
    )
    .join('');
}

export function elementsIn(xml: string, name: string | ((name: string) => boolean)): Element[] {
  return DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
}

/** The text of every element below this one, by name. */
export function textsIn({ children }: Element): Record<string, string | undefined> {
  return Object.fromEntries(
    DomUtils.findAll(() => true, children).map((each) => [
      each.name,
      DomUtils.textContent(each).trim(),
    ]),
  );
}
