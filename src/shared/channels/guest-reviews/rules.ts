/** How long after being asked a guest can write. */
export const DAYS_TO_REVIEW = 60;

export const LONGEST_AUTHOR = 40;
export const LONGEST_TEXT = 2000;

/** The name that the form suggests: "Anna Maria Schmidt" becomes "Anna S.". */
export function shortNameOf(fullName: string): string {
  const [first = '', ...others] = fullName.trim().split(/\s+/);
  const initial = /\p{L}\p{M}*/u.exec(others.at(-1) ?? '')?.[0];
  const name = initial ? `${first} ${initial}.` : first;
  return name.length <= LONGEST_AUTHOR && !/[@\d]/.test(name) ? name : '';
}
