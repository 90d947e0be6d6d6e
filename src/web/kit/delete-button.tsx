import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconTrash } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BusyButton } from './busy-button';
import { commonTexts } from './common-texts';
import { Dialog } from './dialog';
import { FindingsAlert, findingsOf } from './findings';
import { defineTexts, useTexts } from './language';
import { notify } from './notify';

const texts = defineTexts({
  en: { deleteNamed: (name: string) => `Delete ${name}` },
  tr: { deleteNamed: (name) => `Sil: ${name}` },
});

interface DeleteButtonProps {
  /** The record's name. */
  name: string;
  remove: () => Promise<unknown>;
  /**
   * Runs before queries are refreshed, so that a page can navigate away from the deleted record.
   */
  onDeleted?: () => unknown;
  /** An icon alone, for a list row. */
  compact?: boolean;
}

export function DeleteButton({
  name,
  remove,
  onDeleted,
  compact,
}: DeleteButtonProps): ReactElement {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const queryClient = useQueryClient();
  const [opened, { open, close }] = useDisclosure();

  const deletion = useMutation({
    mutationFn: () => remove(),
    onSuccess: async () => {
      notify.deleted();
      close();
      await onDeleted?.();
      await queryClient.invalidateQueries();
    },
  });

  function ask(): void {
    deletion.reset();
    open();
  }

  return (
    <>
      {compact ? (
        <ActionIcon variant="subtle" color="gray" aria-label={t.deleteNamed(name)} onClick={ask}>
          <IconTrash size={16} aria-hidden />
        </ActionIcon>
      ) : (
        <Button variant="default" leftSection={<IconTrash size={16} aria-hidden />} onClick={ask}>
          {common.delete}
        </Button>
      )}
      <Dialog opened={opened} onClose={close} title={common.confirmDeletion}>
        <Stack>
          <div>
            <Text>{common.sureToDelete}</Text>
            <Text fw={600}>{name}</Text>
          </div>
          {deletion.isError && (
            <FindingsAlert findings={findingsOf(deletion.error)} onFollow={close} />
          )}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={close} data-autofocus>
              {common.cancel}
            </Button>
            <BusyButton color="red" loading={deletion.isPending} onClick={() => deletion.mutate()}>
              {common.delete}
            </BusyButton>
          </Group>
        </Stack>
      </Dialog>
    </>
  );
}
