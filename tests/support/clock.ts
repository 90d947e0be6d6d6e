/** The morning on which the first journey begins. */
export const START = '2027-04-05T10:00:00+03:00';

/** Stands still until a test moves it. */
export function testClock(start = START) {
  let now = new Date(start);
  return {
    now: () => now,
    set(moment) {
      now = new Date(moment);
    },
    advance(milliseconds) {
      now = new Date(now.getTime() + milliseconds);
    },
  };
}
