/** Who owes the supplier for a sale. A channel only says where the sale was made. */
export const BUYERS = ['GUEST', 'PARTNER'] as const;
export type Buyer = (typeof BUYERS)[number];
