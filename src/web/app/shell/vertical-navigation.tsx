import { ActionIcon, Drawer, Tooltip } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLayoutSidebar, IconMenu2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../kit/language';
import { useNavigation } from '../../kit/navigation';
import { PathLink } from '../../kit/path-link';
import { usePreference } from '../../kit/preferences';
import { navCollapsedPreference, semiDarkPreference } from '../appearance';
import { Brand } from '../brand';
import { useCurrentPage } from './current-page';
import classes from './navigation.module.css';
import { shellTexts } from './texts';

interface LinksProps {
  collapsed?: boolean;
  onFollow?: () => void;
}

function Links({ collapsed = false, onFollow }: LinksProps): ReactElement {
  const texts = useTexts(shellTexts).navigation;
  const groups = useNavigation();
  const current = useCurrentPage(groups);

  return (
    <nav aria-label={texts.label} className={classes.links}>
      {groups.map((group) => (
        <div key={group.label} role="group" aria-label={group.label} className={classes.group}>
          {!collapsed && <div className={classes.groupLabel}>{group.label}</div>}
          {group.pages.map((page) => (
            <Tooltip key={page.to} label={page.label} position="right" disabled={!collapsed}>
              <PathLink
                to={page.to}
                className={classes.link}
                aria-label={page.label}
                aria-current={page === current ? 'page' : undefined}
                onClick={onFollow}
              >
                <page.icon size={18} stroke={1.6} />
                {!collapsed && page.label}
              </PathLink>
            </Tooltip>
          ))}
        </div>
      ))}
    </nav>
  );
}

export function Sidebar(): ReactElement {
  const collapsed = usePreference(navCollapsedPreference) === 'true';
  const semiDark = usePreference(semiDarkPreference);
  return (
    <div className={classes.sidebar} data-collapsed={collapsed} data-semi-dark={semiDark}>
      <div className={classes.sidebarHead}>
        <Brand markOnly={collapsed} />
      </div>
      <Links collapsed={collapsed} />
    </div>
  );
}

export function SidebarToggle(): ReactElement {
  const texts = useTexts(shellTexts).navigation;
  const collapsed = usePreference(navCollapsedPreference) === 'true';
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={collapsed ? texts.expand : texts.collapse}
      onClick={() => navCollapsedPreference.set(collapsed ? 'false' : 'true')}
    >
      <IconLayoutSidebar size={20} stroke={1.6} />
    </ActionIcon>
  );
}

export function NavigationDrawer(): ReactElement {
  const texts = useTexts(shellTexts);
  const semiDark = usePreference(semiDarkPreference);
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={texts.navigation.open}
        onClick={open}
      >
        <IconMenu2 size={20} stroke={1.6} />
      </ActionIcon>
      <Drawer.Root opened={opened} onClose={close} size={280} data-semi-dark={semiDark}>
        <Drawer.Overlay />
        <Drawer.Content
          classNames={{ content: classes.drawer }}
          aria-label={texts.navigation.label}
        >
          <div className={classes.sidebarHead}>
            <Brand />
            <Drawer.CloseButton aria-label={texts.close} className={classes.drawerClose} />
          </div>
          <Links onFollow={close} />
        </Drawer.Content>
      </Drawer.Root>
    </>
  );
}
