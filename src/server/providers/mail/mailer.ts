import type { SendResult } from '../send-result';

export interface Attachment {
  filename: string;
  contentType: string;
  content: Buffer;
}

export interface Mail {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  to: string;
  replyTo?: string | null;
  subject: string;
  text: string;
  attachments?: Attachment[];
  unsubscribeUrl?: string | null;
}

export interface Mailer {
  /** Names the server for diagnostics, without its credentials. */
  description: string;
  send: (mail: Mail) => Promise<SendResult>;
}
