import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { CopyField } from '../../../kit/copy-field';
import { Dialog } from '../../../kit/dialog';
import type { HistoryWording } from '../../../kit/history';
import type { PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useTermsWording } from '../selling-terms/wording';
import { partnerTexts } from './texts';

export const PARTNERS = '/partner';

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

export function useConnectionWording(): HistoryWording {
  const { fields, happened } = useTexts(partnerTexts);
  return { actions: happened, fields: { ...fields, ...useTermsWording() } };
}
