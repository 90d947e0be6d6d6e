/** The crew's page is a small application of its own, so that it can open with no signal. */
export const CREW_PAGE = '/crew/';

/** What came of a scan or a tap that a phone sent. */
export const MARK_OUTCOMES = [
  'MERGED',
  'SCANNED_TWICE',
  'OTHER_MARK_KEPT',
  'GUEST_CANCELLED',
  'CANCELLED',
  'MOVED',
  'WRONG_TIME',
  'LINK_ENDED',
  'TAKEN_OFF',
  'NOT_YOURS',
  'TOO_MANY',
] as const;
export type MarkOutcome = (typeof MARK_OUTCOMES)[number];
