import { DAY } from '../../dates';

/** How long after its day a phone can still deliver a mark. */
export const DELIVERED_WITHIN = 7 * DAY;

export const MOST_MARKS_AT_ONCE = 50;

/** Of all the marks in one call together, which keeps the call within the limits of a JSON body. */
export const MOST_GUESTS_AT_ONCE = 2000;
