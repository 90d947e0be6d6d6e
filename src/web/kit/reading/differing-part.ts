function wordsIn(text: string): string[] {
  return text.split(/(?<=\s)/);
}

/** Splits a text into the words before those in which it differs from another, those, and the rest. */
export function differingPart(text: string, other: string): [string, string, string] {
  const [words, others] = [wordsIn(text), wordsIn(other)];
  const shortest = Math.min(words.length, others.length);
  let start = 0;
  while (start < shortest && words[start]?.trim() === others[start]?.trim()) start++;
  let tail = 0;
  while (start + tail < shortest && words.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const end = words.length - tail;
  const between = (from: number, to?: number): string => words.slice(from, to).join('');
  return [between(0, start), between(start, end), between(end)];
}
