export type SendResult =
  { sent: true; providerId?: string } | { sent: false; error: string; worthRetrying: boolean };
