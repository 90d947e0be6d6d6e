import { z } from 'zod';
import { fold } from '../../text';

/** How a code is stored and compared: in capitals, with no accents or spaces. İ, I, ı and i are one letter. */
export function wordOf(typed: string): string {
  return fold(typed.normalize('NFKC'))
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase();
}

export const typedCode = z.string().max(100).overwrite(wordOf);
