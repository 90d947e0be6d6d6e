import { z } from 'zod';
import { PAYMENT_METHODS } from '../../accounting/ledger/schemas';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { CURRENCIES } from '../../money';
import { required } from '../../rules';

/** The moves that a person enters. The others follow from a payment, a hand-over or a count. */
export const ENTERED_KINDS = ['EXPENSE', 'HAND_OVER', 'FLOAT', 'EXPENSE_RETURNED'] as const;
export const MOVE_KINDS = [
  ...ENTERED_KINDS,
  'PAYMENT',
  'CHANGE',
  'REFUND',
  'SETTLEMENT',
  'RECEIVED',
  'DIFFERENCE',
  'CLOSE',
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

const amounts = z
  .array(z.strictObject({ currency: field.currency, amount: field.amount }))
  .max(CURRENCIES.length)
  .superRefine((items, context) =>
    field.reportRepeats(
      context,
      items.map(({ currency }) => currency),
    ),
  );

export const openDrawerInput = z.strictObject({
  holderId: field.id.nullish().describe('A member of staff; by default, whoever calls'),
  float: amounts.default([]),
});
export type OpenDrawerInput = z.output<typeof openDrawerInput>;

export const moveInput = z
  .strictObject({
    kind: z.enum(ENTERED_KINDS),
    currency: field.currency,
    amount: field.amount.min(1),
    note: field.optionalLine().describe('An expense must say what it was for'),
    toDrawerId: field.id.nullish().describe('For a hand-over; without it, to the office'),
  })
  .superRefine(({ kind, note }, context) => {
    if (kind.startsWith('EXPENSE') && !note) field.report(context, ['note'], required.message);
  });
export type MoveInput = z.output<typeof moveInput>;

export const countFields = z.strictObject({
  counted: amounts.describe(
    'Every currency that the drawer should hold, and any other that it does',
  ),
  note: field.optionalLine(),
});
export const countInput = countFields.extend({ version: field.version });
export type CountInput = z.output<typeof countInput>;

export const DRAWER_STATUSES = ['OPEN', 'CLOSED'] as const;
export const DRAWER_SORTS = ['openedAt', 'name'] as const;
export const drawerQuery = z.strictObject({
  ...listFields(DRAWER_SORTS, '-openedAt'),
  status: z.enum(DRAWER_STATUSES).optional(),
  holderId: field.id.optional(),
  organizationId: field.id.optional(),
});
export type DrawerQuery = z.output<typeof drawerQuery>;

const drawerSum = z.object({
  currency: field.currency,
  float: z.int(),
  takings: z.int().describe('Payments and agents’ settlements, less change and refunds'),
  expenses: z.int(),
  handedOver: z.int().describe('Less what other drawers handed to this one'),
  expected: z.int(),
  counted: z.int().nullable().describe('Null while the drawer is open'),
  difference: z.int().nullable().describe('Negative where cash was missing'),
});
export type DrawerSum = z.output<typeof drawerSum>;

export const drawerItem = z
  .object({
    id: field.id,
    name: z.string().describe('Its holder’s'),
    holderId: field.id.nullable(),
    isHolderActive: z.boolean(),
    organization: named,
    status: z.enum(DRAWER_STATUSES),
    openedAt: field.instant,
    closedAt: field.instant.nullable(),
    closedBy: z.string().nullable(),
    note: z.string().nullable(),
    version: z.int(),
    sums: z.array(drawerSum),
  })
  .meta({ id: 'DrawerItem' });
export type DrawerItem = z.output<typeof drawerItem>;

export const drawer = drawerItem
  .extend({ recipients: z.array(named).describe('The open drawers that it can hand cash to') })
  .meta({ id: 'Drawer' });
export type Drawer = z.output<typeof drawer>;

export const MOVE_SORTS = ['at'] as const;
export const moveQuery = z.strictObject(listFields(MOVE_SORTS, '-at'));
export type MoveQuery = z.output<typeof moveQuery>;

export const drawerMove = z
  .object({
    id: z.int(),
    at: field.instant,
    kind: z.enum(MOVE_KINDS),
    amount: z.int().describe('Positive for cash that entered the drawer'),
    currency: field.currency,
    reservation: z.object({ id: field.id, reference: z.string() }).nullable(),
    otherDrawer: z.string().nullable().describe('The holder on the other side of a hand-over'),
    note: z.string().nullable(),
    authorName: z.string().nullable(),
  })
  .meta({ id: 'DrawerMove' });
export type DrawerMove = z.output<typeof drawerMove>;

export const dayQuery = z.strictObject({
  date: field.localDate.describe('In the platform’s time zone'),
});

const taking = z.object({
  person: z.string().nullable().describe('Null for a card that was paid online'),
  method: z.enum(PAYMENT_METHODS),
  currency: field.currency,
  taken: z.int().describe('Less change, which counts in the currency that it was given in'),
  refunded: z.int(),
  net: z.int(),
  outsideDrawers: z.int().describe('The part of `net` that is cash and is in no drawer'),
});
export type Taking = z.output<typeof taking>;

export const endOfDay = z
  .object({
    takings: z.array(taking),
    drawers: z
      .array(drawerItem)
      .describe('Those open at some time of the day, each for its whole shift'),
  })
  .meta({ id: 'EndOfDay' });
export type EndOfDay = z.output<typeof endOfDay>;
