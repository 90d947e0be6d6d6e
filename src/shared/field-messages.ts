import { formatNumber } from './format';
import { defineMessage, fixedMessage } from './message';

export const isRequired = fixedMessage('required', {
  en: 'This field is required',
  tr: 'Bu alan zorunludur',
});

export const pleaseSelect = fixedMessage('select', {
  en: 'Please select',
  tr: 'Lütfen seçiniz',
});

export const tooShort = defineMessage<{ minimum: number }>('too_short', {
  en: ({ minimum }) => `Must be at least ${minimum} characters`,
  tr: ({ minimum }) => `En az ${minimum} karakter olmalıdır`,
});

export const tooLong = defineMessage<{ maximum: number }>('too_long', {
  en: ({ maximum }) => `Must be at most ${formatNumber(maximum, 'en')} characters`,
  tr: ({ maximum }) => `En fazla ${formatNumber(maximum, 'tr')} karakter olabilir`,
});

export const tooSmall = defineMessage<{ minimum: number }>('too_small', {
  en: ({ minimum }) => `Must be ${formatNumber(minimum, 'en')} or more`,
  tr: ({ minimum }) => `En az ${formatNumber(minimum, 'tr')} olmalıdır`,
});

export const tooBig = defineMessage<{ maximum: number }>('too_big', {
  en: ({ maximum }) => `Must be ${formatNumber(maximum, 'en')} or less`,
  tr: ({ maximum }) => `En fazla ${formatNumber(maximum, 'tr')} olabilir`,
});

export const numberOutOfRange = fixedMessage('number_out_of_range', {
  en: 'This number is too large',
  tr: 'Bu sayı çok büyük',
});

export const tooFewItems = defineMessage<{ minimum: number }>('too_few', {
  en: ({ minimum }) => `Add at least ${minimum}`,
  tr: ({ minimum }) => `En az ${minimum} tane ekleyin`,
});

export const tooManyItems = defineMessage<{ maximum: number }>('too_many', {
  en: ({ maximum }) => `At most ${formatNumber(maximum, 'en')} are allowed`,
  tr: ({ maximum }) => `En fazla ${formatNumber(maximum, 'tr')} tane olabilir`,
});

export const tooFewDigits = defineMessage<{ minimum: number }>('too_few_digits', {
  en: ({ minimum }) => `Must be at least ${minimum} digits, with no other characters`,
  tr: ({ minimum }) => `Yalnızca rakamlardan oluşmalı ve en az ${minimum} haneli olmalıdır`,
});

export const notSixDigits = fixedMessage('not_six_digits', {
  en: 'Must be 6 characters, all digits',
  tr: '6 haneli olmalı ve yalnızca rakam içermelidir',
});

export const invalidEmail = fixedMessage('invalid_email', {
  en: 'Please enter a valid email address.',
  tr: 'Lütfen geçerli bir e-posta adresi girin.',
});

export const phoneNotTenDigits = fixedMessage('phone_not_10_digits', {
  en: 'Phone number must be 10 digit.',
  tr: 'Telefon numarası 10 haneli olmalıdır.',
});

export const invalidPhone = fixedMessage('invalid_phone', {
  en: 'Please enter a valid phone number.',
  tr: 'Lütfen geçerli bir telefon numarası girin.',
});

export const invalidWebsite = fixedMessage('invalid_website', {
  en: 'Please enter a web address, such as example.com',
  tr: 'Lütfen bir web adresi girin, örneğin example.com',
});

export const invalidDate = fixedMessage('invalid_date', {
  en: 'Must be a real date from 1900 to 2100',
  tr: '1900 ile 2100 arasında geçerli bir tarih olmalıdır',
});

export const invalidTime = fixedMessage('invalid_time', {
  en: 'Must be a time from 00:00 to 23:59',
  tr: '00:00 ile 23:59 arasında bir saat olmalıdır',
});

export const invalidId = fixedMessage('invalid_id', {
  en: 'This is not a valid id',
  tr: 'Bu geçerli bir kimlik değil',
});

export const invalidCode = fixedMessage('invalid_code', {
  en: 'Use only the letters A to Z, digits, - and _',
  tr: 'Yalnızca A–Z harfleri, rakam, - ve _ kullanın',
});

export const invalidFormat = fixedMessage('invalid_format', {
  en: 'This is not in the expected format',
  tr: 'Bu değer beklenen biçimde değil',
});

export const notOneLine = fixedMessage('not_one_line', {
  en: 'Must be one line, with no control characters',
  tr: 'Tek satır olmalı ve denetim karakteri içermemelidir',
});

export const endBeforeStart = fixedMessage('end_before_start', {
  en: 'Must not be before the start date',
  tr: 'Başlangıç tarihinden önce olamaz',
});

export const repeated = fixedMessage('repeated', {
  en: 'This is listed more than once',
  tr: 'Bu değer birden fazla kez eklenmiş',
});

export const unknownField = defineMessage<{ field: string }>('unknown_field', {
  en: ({ field }) => `Unknown field "${field}"`,
  tr: ({ field }) => `Bilinmeyen alan: "${field}"`,
});

export const notAnOption = defineMessage<{ options: string }>('not_an_option', {
  en: ({ options }) => `Must be one of: ${options}`,
  tr: ({ options }) => `Şunlardan biri olmalıdır: ${options}`,
});

const TYPE_NAMES: Record<string, { en: string; tr: string }> = {
  string: { en: 'text', tr: 'Metin' },
  number: { en: 'a number', tr: 'Sayı' },
  int: { en: 'a whole number', tr: 'Tam sayı' },
  boolean: { en: 'true or false', tr: 'true veya false' },
  array: { en: 'a list', tr: 'Liste' },
  object: { en: 'an object', tr: 'Nesne' },
};

export const wrongType = defineMessage<{ expected: string }>('wrong_type', {
  en: ({ expected }) => `Must be ${TYPE_NAMES[expected]?.en ?? expected}`,
  tr: ({ expected }) => `${TYPE_NAMES[expected]?.tr ?? expected} olmalıdır`,
});

export const notASwiftCode = fixedMessage('invalid_swift', {
  en: 'A SWIFT code has 8 or 11 letters and digits, such as ISBKTRIS',
  tr: 'SWIFT kodu ISBKTRIS gibi 8 veya 11 harf ve rakamdan oluşur',
});
