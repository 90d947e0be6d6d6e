const MAX_NAME_LENGTH = 120;

/**
 * An upload's name without control characters, and without the right-to-left marks that could
 * disguise its extension.
 */
export function shownName(fileName: string): string {
  const characters = [
    ...fileName
      .toWellFormed()
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
      .trim(),
  ];
  return characters.slice(0, MAX_NAME_LENGTH).join('');
}
