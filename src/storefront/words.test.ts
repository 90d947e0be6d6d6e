import { expect, test } from 'vitest';
import { GUEST_WORDS, partyText } from '../shared/booking/reservations/guest-words';
import { tooLong } from '../shared/field-messages';
import { GUEST_TEXTS } from '../shared/guest-texts/catalogues';
import { LOCALES } from '../shared/language';
import * as reasons from '../shared/offer/availability/reasons';
import { say, sayRefusal } from './words';

const COUNTS = [1, 2, 5, 21, 22];

const guests = (type, count) => Array.from({ length: count }, () => ({ type }));

test.each([
  ['EN', '1 child|2 children|5 children|21 children|22 children'],
  ['TR', '1 çocuk|2 çocuk|5 çocuk|21 çocuk|22 çocuk'],
  ['RU', '1 ребёнок|2 ребёнка|5 детей|21 ребёнок|22 ребёнка'],
  ['DE', '1 Kind|2 Kinder|5 Kinder|21 Kinder|22 Kinder'],
  ['PL', '1 dziecko|2 dzieci|5 dzieci|21 dzieci|22 dzieci'],
])('guests are counted in the plural forms of %s', (locale, forms) => {
  const said = COUNTS.map((count) => partyText(guests('CHILD', count), locale));
  expect(said).toEqual(forms.split('|'));
});

// Each row is a text, a language, the sentence, and its words for 1, 2, 5, 21 and 22.
// prettier-ignore
test.each([
  ['results', 'EN', '# *', 'result|results|results|results|results'],
  ['results', 'TR', '# *', 'sonuç|sonuç|sonuç|sonuç|sonuç'],
  ['results', 'RU', 'Найдено # *', 'предложение|предложения|предложений|предложение|предложения'],
  ['results', 'PL', '# *', 'wynik|wyniki|wyników|wyników|wyniki'],
  ['left', 'RU', 'осталось # *', 'место|места|мест|место|места'],
  ['left', 'PL', '*', 'zostało # miejsce|zostały # miejsca|zostało # miejsc|zostało # miejsc|zostały # miejsca'],
  ['instalments', 'RU', 'в рассрочку на # *', 'платёж|платежа|платежей|платёж|платежа'],
  ['instalments', 'DE', 'in # *', 'Rate|Raten|Raten|Raten|Raten'],
  ['instalments', 'PL', 'w # *', 'racie|ratach|ratach|ratach|ratach'],
  ['too_long', 'RU', 'Не более # *.', 'символа|символов|символов|символа|символов'],
  ['too_long', 'PL', 'Maksymalnie # *.', 'znak|znaki|znaków|znaków|znaki'],
  ['sold_out', 'EN', 'Only # * left.', 'place is|places are|places are|places are|places are'],
  ['sold_out', 'RU', 'Осталось только # *.', 'место|места|мест|место|места'],
  ['sold_out', 'DE', 'Nur noch # * frei.', 'Platz ist|Plätze sind|Plätze sind|Plätze sind|Plätze sind'],
  ['sold_out', 'PL', 'tylko # *.', 'miejsce|miejsca|miejsc|miejsc|miejsca'],
  ['party_too_small', 'RU', 'Минимум # *.', 'участник|участника|участников|участник|участника'],
  ['party_too_large', 'DE', 'Höchstens # *.', 'Person|Personen|Personen|Personen|Personen'],
  ['party_too_large', 'PL', 'Najwyżej # *.', 'osoba|osoby|osób|osób|osoby'],
  ['too_many_unpaid', 'RU', '# * у', 'неоплаченное бронирование|неоплаченных бронирования|неоплаченных бронирований|неоплаченное бронирование|неоплаченных бронирования'],
  ['too_many_unpaid', 'PL', '# * u', 'nieopłaconą rezerwację|nieopłacone rezerwacje|nieopłaconych rezerwacji|nieopłaconych rezerwacji|nieopłacone rezerwacje'],
  ['subscription_limit', 'PL', '# * i', 'nową subskrypcję|nowe subskrypcje|nowych subskrypcji|nowych subskrypcji|nowe subskrypcje'],
  ['tier', 'EN', '# * or more', 'hour|hours|hours|hours|hours'],
  ['tier', 'RU', 'за # * до', 'час|часа|часов|час|часа'],
  ['tier', 'PL', '# * przed', 'godzinę|godziny|godzin|godzin|godziny'],
  ['idChecks', 'RU', '# * со', 'гость|гостя|гостей|гость|гостя'],
  ['idChecks', 'PL', '# * ze', 'osoba|osoby|osób|osób|osoby'],
])('“%s” agrees with its number in %s', (key, locale, sentence, forms) => {
  for (const [index, count] of COUNTS.entries()) {
    const values = { count, left: count, most: count, minimum: count, maximum: count };
    const said = ['tier', 'idChecks'].includes(key)
      ? GUEST_WORDS[locale][key](count, '50%')
      : say(locale, key, values);
    const expected = sentence.replace('*', forms.split('|')[index]).replace('#', count);
    expect(` ${said} `).toContain(` ${expected} `);
  }
});

test('a party lists its guests by type, adults first', () => {
  const party = [...guests('CHILD', 1), ...guests('ADULT', 2)];
  expect(partyText(party, 'EN')).toBe('2 adults, 1 child');
});

test('every translation shows the same values as the English text', () => {
  // The compiler refuses a value that a text does not have, but not one that a translation omits.
  const shownIn = (locale, count) =>
    Object.entries({ ...GUEST_TEXTS[locale].site, ...GUEST_TEXTS[locale].refusals })
      .filter(([, text]) => typeof text === 'function')
      .map(([key, text]) => {
        const marked = (_, name) => ({ valueOf: () => count, toString: () => `{${name}}` });
        return [
          key,
          text(new Proxy({}, { get: marked }))
            .match(/\{\w+\}/g)
            .sort(),
        ];
      });
  for (const locale of LOCALES)
    for (const count of COUNTS) expect(shownIn(locale, count)).toEqual(shownIn('EN', count));
});

test.each([
  [reasons.soldOut({ left: 0, needed: 2, strategy: 'PER_PERSON' }), 'No places are left.'],
  [
    reasons.soldOut({ left: 1, needed: 2, strategy: 'PER_PERSON' }),
    'There is not enough room. Only 1 place is left.',
  ],
  [reasons.soldOut({ left: 0, needed: 1, strategy: 'PER_UNIT' }), 'No places are left.'],
  [reasons.soldOut({ left: 0, needed: 1, strategy: 'PER_BOOKING' }), 'This is fully booked.'],
  [reasons.partyTooSmall({ minimum: 2 }), 'The smallest party is 2 people.'],
  [reasons.partyTooLarge({ maximum: 1 }), 'The largest party is 1 person.'],
  [reasons.ageNotAllowed({ guest: 2, age: 3 }), 'Guest 2 cannot take part at this age.'],
  [reasons.tooShortToCome({ guest: 2, minimum: 120 }), 'Guest 2 must be at least 120 cm tall.'],
  [reasons.tooTallToCome({ guest: 1, maximum: 200 }), 'Guest 1 must be at most 200 cm tall.'],
  [tooLong({ maximum: 80 }), 'At most 80 characters.'],
  [reasons.noAgreement, 'This does not look right.'],
])('a refusal is worded for a guest from its code and parameters: %#', (refusal, text) => {
  expect(sayRefusal('EN', refusal, 'invalid')).toBe(text);
});
