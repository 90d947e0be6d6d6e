import { expect, test } from 'vitest';
import { duplicateWarnings, likenessOf, priceWarnings, shoutingIn } from './checks';
import { contactDetailsIn, withoutContactDetails } from './contact-details';

test.each([
  ['BEST TOUR call +90 532…', 'PHONE +90 532'],
  ['Call +90 (532) 123 45 67.', 'PHONE +90 (532) 123 45 67'],
  ['Bilgi: 0532 123 45 67', 'PHONE 0532 123 45 67'],
  ['0532.123.45.67', 'PHONE 0532.123.45.67'],
  ['0532-123-12-12', 'PHONE 0532-123-12-12'],
  ['(0384) 271 00 00', 'PHONE (0384) 271 00 00'],
  ['532 123 4567 at 09:30', 'PHONE 532 123 4567'],
  ['From 09.30 05321234567', 'PHONE 05321234567'],
  ['0 5 3 2 1 2 3 4 5 6 7', 'PHONE 0 5 3 2 1 2 3 4 5 6 7'],
  ['０５３２\u200b１２３４５６７', 'PHONE 05321234567'],
  ['0049 30 1234567', 'PHONE 0049 30 1234567'],
  ['444 0 123', 'PHONE 444 0 123'],
  ['Tel: 271 00 00', 'PHONE 271 00 00'],
  ['sıfır beş üç iki bir iki üç dört', 'PHONE sıfır beş üç iki bir iki üç dört'],
  ['Cheaper direct: WhatsApp…', 'MESSENGER WhatsApp'],
  ['Whatsapp’tan yazın', 'MESSENGER Whatsapp’tan'],
  ['vatsap hattı', 'MESSENGER vatsap'],
  ['Follow @goreme_tours.', 'MESSENGER @goreme_tours'],
  ['Write to info@example.com.tr.', 'EMAIL info@example.com.tr'],
  ['info (at) example (dot) com', 'EMAIL info (at) example (dot) com'],
  ['ayse at gmail dot com', 'EMAIL ayse at gmail dot com'],
  ['See https://example.test/a?b=1, or not', 'LINK https://example.test/a?b=1'],
  ['www.example.xyz', 'LINK www.example.xyz'],
  ['Book on Example-Tours.com.tr/offer!', 'LINK Example-Tours.com.tr/offer'],
  ['example nokta com', 'LINK example nokta com'],
])('finds the contact detail in “%s”', (text, detail) => {
  expect(contactDetailsIn(text).map(({ kind, text: words }) => `${kind} ${words}`)).toEqual([
    detail,
  ]);
});

test.each([
  'Pick-up 05:30-06:00, 06.15 - 06.45 or 07.00 08.00 09.00. Meet @ 09:00.',
  'Open 01.04.2027 - 31.10.2027, 01/04/2027-31/10/2027, 01.04.2027-31.10.2027 and 2027-04-01 – 2027-10-31',
  'Saat 09.00-17.30 arası, 01.05.2027 09.00’da başlar. Ara 15 dk.',
  '1.250.000 TL, ₺5.000.000, €1,250.50, 500 000 000 TL, 500-750 1000 TL, +1 500 TL or +250 EUR',
  'Up to 1 000 m, +90 min, 120-150 cm, 0-2, 3-6 and 7-12 years, built 532-537, seasons 2026-2027',
  'At 38.643100, 34.828900 on flight TK 2010, bus 500T, for groups of 10 20 30 40 50',
  'We meet at 9.Come early, e.g. at dawn. Instagram spots. What’s up there? Two or three hours.',
])('finds none in “%s”', (text) => {
  expect(contactDetailsIn(text)).toEqual([]);
});

test('leaves out contact details, and nothing else', () => {
  expect(['Pier 2 – WhatsApp 0532 123 45 67', 'Pier 2 – north'].map(withoutContactDetails)).toEqual(
    ['Pier 2 - … …', 'Pier 2 – north'],
  );
});

test('shouting is several words of capitals that are no acronyms, or a row of marks', () => {
  const texts = [
    'BEST TOUR call us',
    'EN İYİ TUR',
    'Book now!!!',
    'A UNESCO VIP ATV ride',
    'Do NOT swim',
  ];
  expect(texts.map(shoutingIn)).toEqual([
    'BEST TOUR',
    'EN İYİ TUR',
    'now!!!',
    undefined,
    undefined,
  ]);
});

test('the fewer its peers, the further off a price must be', () => {
  const codes = (amount, peers, others = []) =>
    priceWarnings('id', { amount, currency: 'EUR' }, { peers, others }).map(
      ({ message }) => message.code,
    );
  const three = [15_000, 20_000, 900_000];
  expect([200, 4999, 5000, 80_000, 80_001].map((amount) => codes(amount, three))).toEqual([
    ['price_low'],
    ['price_low'],
    [],
    [],
    ['price_high'],
  ]);
  expect([codes(4000, [20_000]), codes(3000, [20_000])]).toEqual([[], ['price_low']]);
  expect([codes(3000, [], three), codes(200, [], three), codes(200, [])]).toEqual([
    [],
    ['price_low'],
    [],
  ]);
});

test('a near duplicate has nearly the same title or summary', () => {
  const summary = 'Float over the fairy chimneys of Göreme at sunrise, with a toast on landing';
  const product = (name, text?) => ({
    name,
    supplier: 'Demo',
    likeness: likenessOf({ titles: [name], summaries: [text] }),
  });
  const found = duplicateWarnings(product('Göreme sunrise balloon flight', summary).likeness, [
    product('Sunset balloon watching in Göreme'),
    product('Sky tour', summary.replace('Float', 'Fly')),
    product('GOREME balloon flight, sunrise'),
  ]);
  expect(found.map(({ message }) => message.params.name)).toEqual([
    'GOREME balloon flight, sunrise',
    'Sky tour',
  ]);
});
