import { z } from 'zod';
import { instant } from '../../fields';

/** An applicant has never been approved: it is a draft, waits for review or was rejected. */
const STANDINGS = ['APPLICANT', 'APPROVED', 'BANNED'] as const;
export type Standing = (typeof STANDINGS)[number];

export const MAIL_ALLOWANCES = [
  'bulk',
  'answers',
  'subscriptions',
  'waitingLists',
  'invitations',
  'trialMails',
  'trialSms',
  'unpaidSms',
  'accountMail',
  'repeats',
  'guestMails',
  'guestSms',
  'reviewRequests',
] as const;
export type MailAllowance = (typeof MAIL_ALLOWANCES)[number];

const use = z.object({ used: z.int(), limit: z.int() });

export const allowances = z
  .object({
    standing: z.enum(STANDINGS),
    mail: z
      .array(use.extend({ name: z.enum(MAIL_ALLOWANCES) }))
      .describe('Today’s. One that is not listed has no limit, and a limit of 0 needs approval.'),
    renewsAt: instant,
    storage: z
      .object({ files: use, records: use })
      .nullable()
      .describe('In bytes. Null for an approved organization, which has no such limit.'),
  })
  .meta({ id: 'Allowances' });
export type Allowances = z.output<typeof allowances>;
