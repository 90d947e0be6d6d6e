import { defineMessage, type Message } from '../../message';

const notAnAddress = defineMessage<{ typed: string }>('invalid_origin', {
  en: ({ typed }) => `“${typed}” is not a site’s address, such as www.example.com`,
  tr: ({ typed }) => `“${typed}”, www.example.com gibi bir site adresi değil`,
});
const hasWildcard = defineMessage<{ typed: string }>('origin_wildcard', {
  en: ({ typed }) => `“${typed}” has a *. List each site by its full name`,
  tr: ({ typed }) => `“${typed}” içinde * var. Her siteyi tam adıyla yazın`,
});
const notOnTheWeb = defineMessage<{ typed: string }>('origin_scheme', {
  en: ({ typed }) => `“${typed}” must begin with https:// or http://, or with the site’s name`,
  tr: ({ typed }) => `“${typed}” https://, http:// veya sitenin adıyla başlamalıdır`,
});

/** An origin goes into a header, and `URL` alone would let a host have `;`, `,` or quotes. */
const HOST = /^(localhost|([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z\d][a-z\d-]*)$/;

/**
 * Reads a site's name, or the address of any of its pages, as the origin that a browser would name.
 * With no scheme it is https, except on the user's own computer.
 */
export function readOrigin(text: string): { origin: string } | { fault: Message } {
  const typed = text.trim();
  const scheme = /^([a-z][a-z\d+.-]*):\/\//i.exec(typed)?.[1];
  if (scheme && !/^https?$/i.test(scheme)) return { fault: notOnTheWeb({ typed }) };
  const isLocal = /^(localhost|127\.0\.0\.1)([:/]|$)/i.test(typed);
  const address = scheme ? typed : `${isLocal ? 'http' : 'https'}://${typed}`;
  if (/^[^/]*\/\/[^/?#]*\*/.test(address)) return { fault: hasWildcard({ typed }) };

  const url = !/[\s\p{Cc}]/u.test(typed) && URL.canParse(address) ? new URL(address) : undefined;
  return url &&
    !url.username &&
    !url.password &&
    url.origin.length <= 150 &&
    HOST.test(url.hostname)
    ? { origin: url.origin }
    : { fault: notAnAddress({ typed }) };
}
