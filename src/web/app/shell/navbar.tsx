import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { SearchButton } from '../../domains/console/search/search-button';
import { NotificationBell } from '../../domains/messaging/notifications/notification-bell';
import { usePreference } from '../../kit/preferences';
import { navbarBlurPreference } from '../appearance';
import { Brand } from '../brand';
import { LanguageSwitcher, ThemeSwitcher } from '../switchers';
import { HorizontalNavigation } from './horizontal-navigation';
import type { NavigationMode } from './navigation-mode';
import { ProfileMenu } from './profile-menu';
import classes from './shell.module.css';
import { Shortcuts } from './shortcuts';
import { NavigationDrawer, SidebarToggle } from './vertical-navigation';

export function Navbar({ mode }: { mode: NavigationMode }): ReactElement {
  const blur = usePreference(navbarBlurPreference);
  return (
    <header className={classes.navbar} data-blur={blur}>
      <div className={classes.navbarContent}>
        <Group h={55} gap={4} wrap="nowrap">
          {mode === 'sidebar' && <SidebarToggle />}
          {mode === 'drawer' && <NavigationDrawer />}
          {mode === 'horizontal' && <Brand />}
          <SearchButton />
          <LanguageSwitcher />
          <ThemeSwitcher />
          <Shortcuts />
          <NotificationBell />
          <ProfileMenu />
        </Group>
        {mode === 'horizontal' && <HorizontalNavigation />}
      </div>
    </header>
  );
}
