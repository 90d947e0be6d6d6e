import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Protocol } from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { CopyField } from '../../../kit/copy-field';
import { Dialog } from '../../../kit/dialog';
import { coded, type HistoryWording } from '../../../kit/history';
import type { PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { ActiveBadge } from '../../payments/banks/parts';
import { useTermsWording } from '../selling-terms/wording';
import { partnerTexts } from './texts';

export const PARTNERS = '/partner';

export const PROTOCOL_NAMES: Record<Protocol, string> = {
  OCTO: 'OCTO',
  GETYOURGUIDE: 'GetYourGuide',
  VIATOR: 'Viator',
};

export const partnerSource: PickerSource<Schemas['Partner']> = {
  queryKey: ['partners'],
  search: (query) =>
    bodyOf(api.GET('/api/v1/partners', { params: { query: { ...query, active: 'true' } } })),
  find: (id) => bodyOf(api.GET('/api/v1/partners/{id}', { params: { path: { id } } })),
};

/** A key is shown only once, so a stray click does not close this dialog. */
export function NewKey({
  value,
  onClose,
}: {
  value: string | undefined;
  onClose: () => void;
}): ReactElement {
  const { key } = useTexts(partnerTexts);
  return (
    <Dialog
      opened={value !== undefined}
      onClose={onClose}
      closesOnClickOutside={false}
      title={key.title}
      size="lg"
    >
      <Stack>
        <Text>{key.once}</Text>
        <CopyField label={key.title} value={value ?? ''} />
      </Stack>
    </Dialog>
  );
}

export function ConnectionBadge({
  connection: { partner, hasKey, lastUsedAt, undelivered },
}: {
  connection: Schemas['ConnectionItem'];
}): ReactElement {
  const { states } = useTexts(partnerTexts);
  if (!partner.active) return <ActiveBadge active={false} />;
  if (!hasKey) return <StatusBadge tone="bad">{states.noKey}</StatusBadge>;
  if (undelivered > 0) return <StatusBadge tone="bad">{states.failing}</StatusBadge>;
  if (!lastUsedAt) return <StatusBadge tone="waiting">{states.waiting}</StatusBadge>;
  return <ActiveBadge active />;
}

export function useConnectionWording(): HistoryWording {
  const { fields, happened } = useTexts(partnerTexts);
  return {
    actions: happened,
    fields: { ...fields, protocol: coded(fields.protocol, PROTOCOL_NAMES), ...useTermsWording() },
  };
}
