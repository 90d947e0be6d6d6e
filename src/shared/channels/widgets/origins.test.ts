import { expect, test } from 'vitest';
import { readOrigin } from './origins';

test.each([
  ['example.com', 'https://example.com'],
  [' WWW.Example.com/ ', 'https://www.example.com'],
  ['https://example.com:443/tours/*?a=1#top', 'https://example.com'],
  ['HTTP://example.com:8080', 'http://example.com:8080'],
  ['example.com:8443', 'https://example.com:8443'],
  ['göreme.com.tr', 'https://xn--greme-jua.com.tr'],
  ['localhost:5173', 'http://localhost:5173'],
])('%j is read as %s', (typed, origin) => {
  expect(readOrigin(typed)).toEqual({ origin });
});

test.each([
  ['*', 'origin_wildcard'],
  ['https://*.example.com', 'origin_wildcard'],
  ['ftp://example.com', 'origin_scheme'],
  ['htps://example.com', 'origin_scheme'],
  ...[
    ...['', 'example', 'https:', "'self'", 'info@example.com', 'data:text/html,x', '[::1]'],
    ...['example.com;script-src', 'a.com,b.com', 'a.com b.com', 'a.com\r\nx.y', 'a%2a.com'],
    ...['example..com', 'example.com:99999', `${'a'.repeat(150)}.com`],
  ].map((typed) => [typed, 'invalid_origin']),
])('%j is refused as %s', (typed, code) => {
  expect(readOrigin(typed).fault.code).toBe(code);
});
