export type SendResult =
  | { sent: true; providerId?: string }
  | { sent: false; error: string; worthRetrying: boolean };

/**
 * The result for a message that may have been sent. A retry could reach the recipient twice, so an
 * admin decides whether to send it again.
 */
export function mayHaveBeenSent(cause: string): SendResult {
  return { sent: false, error: `${cause}. The message may have been sent.`, worthRetrying: false };
}
