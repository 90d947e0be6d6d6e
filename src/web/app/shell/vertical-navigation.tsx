import { ActionIcon, Drawer, Menu, Tooltip, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronRight, IconLayoutSidebar, IconMenu2, type Icon } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../../kit/language';
import type { PageGroup, PageLink } from '../../kit/menu';
import { useMenu } from '../../kit/navigation';
import { PageItems } from '../../kit/page-links';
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

type Placed = LinksProps & { current: PageLink | undefined };
type GroupProps = Placed & { group: PageGroup & { icon: Icon } };

function Link({ page, current, collapsed, onFollow }: Placed & { page: PageLink }): ReactElement {
  return (
    <Tooltip label={page.label} position="right" disabled={!collapsed}>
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
  );
}

function holdsCurrent({ group, current }: GroupProps): boolean {
  return group.pages.some((page) => page === current);
}

/** The collapsed sidebar has no room to unfold a group, so its pages open beside it. */
function GroupMenu(props: GroupProps): ReactElement {
  const { group, current } = props;
  return (
    <Menu position="right-start">
      <Menu.Target>
        <Tooltip label={group.label} position="right">
          <UnstyledButton
            className={classes.link}
            aria-label={group.label}
            aria-current={holdsCurrent(props) || undefined}
          >
            <group.icon size={18} stroke={1.6} />
          </UnstyledButton>
        </Tooltip>
      </Menu.Target>
      <Menu.Dropdown miw={200}>
        <PageItems pages={group.pages} current={current} />
      </Menu.Dropdown>
    </Menu>
  );
}

function Fold(props: GroupProps & { isOpen: boolean; onToggle: () => void }): ReactElement {
  const { group, current, isOpen, onToggle, onFollow } = props;
  return (
    <div className={classes.fold}>
      <UnstyledButton
        className={classes.link}
        aria-expanded={isOpen}
        aria-current={(!isOpen && holdsCurrent(props)) || undefined}
        onClick={onToggle}
      >
        <group.icon size={18} stroke={1.6} />
        {group.label}
        <IconChevronRight size={14} className={classes.chevron} />
      </UnstyledButton>
      {isOpen && (
        <div className={classes.folded}>
          {group.pages.map((page) => (
            <Link key={page.to} page={page} current={current} onFollow={onFollow} />
          ))}
        </div>
      )}
    </div>
  );
}

/** One group is open at a time: that of the open page, until the user chooses another. */
function Links(props: LinksProps): ReactElement {
  const texts = useTexts(shellTexts).navigation;
  const menu = useMenu();
  const placed = { ...props, current: useCurrentPage(menu) };
  const ofPage = menu.groups.findIndex((group) => holdsCurrent({ ...placed, group }));
  const [choice, setChoice] = useState({ at: placed.current?.to, index: ofPage });
  if (choice.at !== placed.current?.to) setChoice({ at: placed.current?.to, index: ofPage });

  return (
    <nav aria-label={texts.label} className={classes.links}>
      <div className={classes.group}>
        {menu.daily.map((page) => (
          <Link key={page.to} page={page} {...placed} />
        ))}
      </div>
      <div className={classes.group}>
        {menu.groups.map((group, index) =>
          props.collapsed ? (
            <GroupMenu key={group.label} group={group} {...placed} />
          ) : (
            <Fold
              key={group.label}
              group={group}
              {...placed}
              isOpen={index === choice.index}
              onToggle={() => setChoice({ ...choice, index: index === choice.index ? -1 : index })}
            />
          ),
        )}
        <Link page={menu.settings} {...placed} />
      </div>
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
