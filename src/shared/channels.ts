/** Where a sale comes from. */
export const CHANNELS = ['DESK', 'WEBSITE', 'MARKETPLACE', 'PARTNER'] as const;
export type Channel = (typeof CHANNELS)[number];
