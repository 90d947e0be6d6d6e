import type { CentralBank } from './central-bank';
import type { Mailer } from './mail/mailer';
import type { Outbound } from './outbound';
import type { Texter } from './sms/texter';
import type { Storage } from './storage/storage';
import type { Translator, Writer } from './translator/translator';
import type { ConnectMinistry } from './uetds/ministry';

/**
 * The outside services. A service that is not configured is null, and the features that need it
 * tell the user so.
 */
export interface Providers {
  storage: Storage;
  mail: Mailer | null;
  sms: Texter | null;
  translator: Translator | null;
  writer: Writer | null;
  outbound: Outbound;
  centralBank: CentralBank;
  /** Null in the demo, whose made-up trips must never reach the Ministry. */
  uetds: ConnectMinistry | null;
  resellers: ResellerSettings;
}

export interface ResellerSettings {
  /** Where each is told of changes. The demo has none. */
  urls: { GETYOURGUIDE?: string; VIATOR?: string };
  /** The key that Viator issued to the platform, for all of its suppliers. */
  viatorKey?: string;
}
