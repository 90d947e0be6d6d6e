import type { Mailer } from './mail/mailer';

/** The outside services. One that is not configured is null, and its users say so. */
export interface Providers {
  mail: Mailer | null;
}
