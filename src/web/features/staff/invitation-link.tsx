import { Button, CopyButton, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Schemas } from '../../api/client';
import { Dialog } from '../../kit/dialog';
import { useTexts } from '../../kit/language';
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
        <Group gap="xs" wrap="nowrap">
          <TextInput
            flex={1}
            aria-label={t.link}
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyButton value={link}>
            {({ copied, copy }) => (
              <Button data-autofocus onClick={copy}>
                {copied ? t.copied : t.copy}
              </Button>
            )}
          </CopyButton>
        </Group>
      </Stack>
    </Dialog>
  );
}
