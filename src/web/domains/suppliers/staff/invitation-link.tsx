import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { CopyField } from '../../../kit/copy-field';
import { Dialog } from '../../../kit/dialog';
import { useTexts } from '../../../kit/language';
import { staffTexts } from './texts';

export function InvitationLink({
  invitation,
  onClose,
}: {
  invitation?: Schemas['StaffInvitation'];
  onClose: () => void;
}): ReactElement {
  const t = useTexts(staffTexts);
  const link = invitation?.link ?? '';
  return (
    <Dialog
      opened={link !== ''}
      onClose={onClose}
      closesOnClickOutside={false}
      title={invitation && t.linkTitle(invitation.name)}
      size="lg"
    >
      <Stack>
        <Text>{t.linkHint}</Text>
        <CopyField label={t.link} value={link} />
      </Stack>
    </Dialog>
  );
}
