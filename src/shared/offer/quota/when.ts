/** A departure's local date and start time. A whole day has no time. */
export interface When {
  date: string;
  time: string | null;
}

export function isSameTime(a: When, b: When): boolean {
  return a.date === b.date && a.time === b.time;
}
