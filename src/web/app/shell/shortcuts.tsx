import { ActionIcon, Button, Checkbox, Group, NavLink, Popover, Stack, Text } from '@mantine/core';
import { IconPin } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { readStored, writeStored } from '../../api/storage';
import { useTexts } from '../../kit/language';
import { useMenu } from '../../kit/navigation';
import { PathLink } from '../../kit/path-link';
import { shellTexts } from './texts';

/** Only paths are kept, so that a shortcut follows the language and the user's permissions. */
function usePinnedPaths(): [string[], (paths: string[]) => void] {
  const [paths, setPaths] = useState(() => readStored('shortcuts')?.split(' ') ?? []);

  function pin(next: string[]): void {
    writeStored('shortcuts', next.join(' ') || null);
    setPaths(next);
  }

  return [paths, pin];
}

function ShortcutList({ onFollow }: { onFollow: () => void }): ReactElement {
  const texts = useTexts(shellTexts).shortcuts;
  const { pages } = useMenu();
  const [paths, pin] = usePinnedPaths();
  const [choosing, setChoosing] = useState(false);
  const pinned = paths.flatMap((path) => pages.filter((page) => page.to === path));

  return (
    <>
      <Group justify="space-between" px="sm" py={6}>
        <Text fw={600}>{texts.label}</Text>
        <Button variant="subtle" size="compact-sm" onClick={() => setChoosing(!choosing)}>
          {choosing ? texts.done : texts.choose}
        </Button>
      </Group>
      {choosing && (
        <Checkbox.Group value={paths} onChange={pin}>
          <Stack gap="sm" p="sm">
            {pages.map((page) => (
              <Checkbox key={page.to} value={page.to} label={page.label} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {!choosing &&
        pinned.map((page) => (
          <NavLink
            key={page.to}
            component={PathLink}
            to={page.to}
            label={page.label}
            leftSection={<page.icon size={18} stroke={1.6} />}
            onClick={onFollow}
          />
        ))}
      {!choosing && pinned.length === 0 && (
        <Text c="dimmed" p="sm">
          {texts.empty}
        </Text>
      )}
    </>
  );
}

export function Shortcuts(): ReactElement {
  const texts = useTexts(shellTexts).shortcuts;
  const [opened, setOpened] = useState(false);
  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      position="bottom-end"
      width={300}
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={texts.label}
          onClick={() => setOpened(!opened)}
        >
          <IconPin size={20} stroke={1.6} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p={4} mah="75dvh" style={{ overflowY: 'auto' }}>
        <ShortcutList onFollow={() => setOpened(false)} />
      </Popover.Dropdown>
    </Popover>
  );
}
