import { bigint } from 'drizzle-orm/pg-core';

/** The columns of a reservation that say what has been paid for it. */
export const paidColumns = {
  received: bigint({ mode: 'number' }).notNull().default(0),
  refunded: bigint({ mode: 'number' }).notNull().default(0),
  /** On its way back to a card. Only `countRefunding` changes it. */
  refunding: bigint({ mode: 'number' }).notNull().default(0),
};
