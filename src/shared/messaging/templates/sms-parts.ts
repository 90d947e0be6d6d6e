import { sumOf } from '../../money';

export const SMS_ENCODINGS = ['GSM_7', 'TURKISH', 'UCS_2'] as const;

const BASIC =
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà';
const EXTENDED = '\f^{}\\[]~|€';

/** Characters in a message of one part, and in each part of a longer one. */
const ROOM = { GSM_7: [160, 153], TURKISH: [155, 149], UCS_2: [70, 67] } as const;

export interface SmsSize {
  encoding: (typeof SMS_ENCODINGS)[number];
  length: number;
  parts: number;
}

/** `turkish` is for a provider that has the Turkish single shift table. */
export function smsSize(text: string, { turkish }: { turkish: boolean }): SmsSize {
  const characters = [...text];
  const fits = (alphabet: string): boolean => characters.every((each) => alphabet.includes(each));
  let encoding: SmsSize['encoding'] = 'UCS_2';
  if (fits(BASIC + EXTENDED)) encoding = 'GSM_7';
  else if (turkish && fits(`${BASIC}${EXTENDED}çğĞıİşŞ`)) encoding = 'TURKISH';

  const widths = characters.map((each) =>
    encoding === 'UCS_2' ? each.length : 2 - Number(BASIC.includes(each)),
  );
  const length = sumOf(widths);
  const [single, perPart] = ROOM[encoding];
  if (length <= single) return { encoding, length, parts: 1 };

  // A character that takes two units is never split between parts.
  let [parts, used] = [1, 0];
  for (const width of widths) {
    if (used + width > perPart) [parts, used] = [parts + 1, 0];
    used += width;
  }
  return { encoding, length, parts };
}
