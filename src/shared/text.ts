/** Folds case and accents as the database's search does: İ, I, ı and i are all `i`. */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replaceAll('ł', 'l')
    .replaceAll('ß', 'ss');
}

/** The words of a search. A # before a reference or a code is not part of it. */
export function searchWords(search: string): string[] {
  return search
    .split(/\s+/)
    .map((word) => word.replace(/^#+/, ''))
    .filter(Boolean);
}

/** Whether a text has every word of a search, as the database's search decides it. */
export function hasWords(text: string, search: string): boolean {
  const folded = fold(text);
  return searchWords(fold(search)).every((word) => folded.includes(word));
}

/** The bare digits of a search for a phone or a tax number, without groups or leading zeros. */
export function searchedNumber(search: string): string | undefined {
  const digits = search.replace(/\D/g, '').replace(/^0+/, '');
  return /^[\d\s()+.-]+$/.test(search) && digits.length >= 7 ? digits : undefined;
}
