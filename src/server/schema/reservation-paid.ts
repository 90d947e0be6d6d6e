import { bigint } from 'drizzle-orm/pg-core';

/** The columns of a reservation that say what has been paid for it. */
export const paidColumns = {
  received: bigint({ mode: 'number' }).notNull().default(0),
  refunded: bigint({ mode: 'number' }).notNull().default(0),
};
