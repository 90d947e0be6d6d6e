import { randomInt } from 'node:crypto';

/** No vowels, so that no word is spelled, and no 0, 1 or L, which are misread. */
const CHARACTERS = '23456789BCDFGHJKMNPRSTVYZ';

/** For a reference that people read out and type. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => CHARACTERS.charAt(randomInt(CHARACTERS.length))).join('');
}
