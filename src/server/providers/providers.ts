import type { CentralBank } from './central-bank';
import type { Mailer } from './mail/mailer';
import type { Outbound } from './outbound';
import type { Texter } from './sms/texter';
import type { Storage } from './storage/storage';
import type { Translator, Writer } from './translator/translator';

/** The outside services. One that is not configured is null, and its users say so. */
export interface Providers {
  storage: Storage;
  mail: Mailer | null;
  sms: Texter | null;
  translator: Translator | null;
  writer: Writer | null;
  outbound: Outbound;
  centralBank: CentralBank;
}
