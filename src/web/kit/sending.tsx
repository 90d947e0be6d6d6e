import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Sending } from '../../shared/messaging/outbox/schemas';
import { BusyButton } from './busy-button';
import { defineTexts, languagePreference } from './language';
import { LeftUndone } from './list/bulk-actions';
import { notify } from './notify';

const texts = defineTexts({
  en: {
    NO_PROVIDER:
      'Nothing was sent, because no mail server or SMS provider is set up for this message. The platform’s owner can read it in the outbox.',
    LEFT_OUT: 'Nothing was sent.',
  },
  tr: {
    NO_PROVIDER:
      'Bu ileti için e-posta sunucusu veya SMS sağlayıcısı kurulu olmadığından hiçbir şey gönderilmedi. Platform sahibi iletiyi giden kutusunda okuyabilir.',
    LEFT_OUT: 'Hiçbir şey gönderilmedi.',
  },
});

/** The snackbar for each outcome. Those for a message that was not sent have defaults. */
type SendingWording = { QUEUED: string } & Partial<Record<Sending, string>>;

/** Says that a message is on its way only if the server's reply says so. */
export function reportSending({ sending }: { sending: Sending }, wording: SendingWording): void {
  if (sending === 'QUEUED') notify.success(wording.QUEUED);
  else notify.refused(wording[sending] ?? texts[languagePreference.get()][sending]);
}

/** For a bulk action's row, which is done only if its message is on its way. */
export function checkSent({ sending }: { sending: Sending }): void {
  if (sending !== 'QUEUED') throw new LeftUndone(texts[languagePreference.get()][sending]);
}

interface SendButtonProps {
  label: string;
  wording: SendingWording;
  send: () => Promise<{ sending: Sending }>;
  /** A small button, for a list row. */
  compact?: boolean;
}

export function SendButton({ label, wording, send, compact }: SendButtonProps): ReactElement {
  const queryClient = useQueryClient();
  const request = useMutation({
    mutationFn: send,
    onSuccess: (reply) => reportSending(reply, wording),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries(),
  });
  return (
    <BusyButton
      size={compact ? 'xs' : 'sm'}
      variant="default"
      w="fit-content"
      loading={request.isPending}
      data-single-click
      onClick={() => request.mutate()}
    >
      {label}
    </BusyButton>
  );
}
