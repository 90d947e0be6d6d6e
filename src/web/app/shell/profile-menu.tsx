import { Avatar, Box, Menu, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLock, IconLogout, IconPalette, IconSettings, IconUser } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { dutyNames } from '../../kit/duties';
import { useTexts } from '../../kit/language';
import { PathLink } from '../../kit/path-link';
import { useMe } from '../../kit/session';
import { AppearanceDrawer } from './appearance-drawer';
import { shellTexts } from './texts';

const ACCOUNT_TABS = [
  ['profile', IconUser],
  ['account', IconSettings],
  ['security', IconLock],
] as const;

export function ProfileMenu(): ReactElement {
  const { profile: texts, appearance } = useTexts(shellTexts);
  const duties = useTexts(dutyNames);
  const me = useMe();
  const [customizing, customizer] = useDisclosure();

  return (
    <>
      <Menu position="bottom-end" width={260}>
        <Menu.Target>
          <UnstyledButton aria-label={texts.label} ml={4} bdrs="xl">
            <Avatar name={me.name} color="brand" size={32} aria-hidden />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Box px="sm" py={6}>
            <Text fw={600} truncate>
              {me.name}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {me.email}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {me.role === 'admin'
                ? `${texts.admin} · ${me.duties.map((duty) => duties[duty]).join(', ')}`
                : (me.organization ?? me.agents?.find(({ id }) => id === me.agentId))?.name}
            </Text>
          </Box>
          <Menu.Divider />
          {ACCOUNT_TABS.map(([tab, Icon]) => (
            <Menu.Item
              key={tab}
              component={PathLink}
              to={`/account/${tab}`}
              leftSection={<Icon size={18} stroke={1.6} />}
            >
              {texts[tab]}
            </Menu.Item>
          ))}
          {!me.agents && (
            <Menu.Item
              leftSection={<IconPalette size={18} stroke={1.6} />}
              onClick={customizer.open}
            >
              {appearance.label}
            </Menu.Item>
          )}
          <Menu.Divider />
          <Menu.Item
            component={PathLink}
            to="/logout"
            leftSection={<IconLogout size={18} stroke={1.6} />}
          >
            {texts.signOut}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <AppearanceDrawer opened={customizing} onClose={customizer.close} />
    </>
  );
}
