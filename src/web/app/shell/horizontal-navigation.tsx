import { Menu, UnstyledButton, type MantineTransition } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../kit/language';
import type { PageLink } from '../../kit/menu';
import { useMenu } from '../../kit/navigation';
import { PageItems } from '../../kit/page-links';
import { PathLink } from '../../kit/path-link';
import { useCurrentPage } from './current-page';
import classes from './navigation.module.css';
import { shellTexts } from './texts';

const SLIDE: MantineTransition = {
  in: { opacity: 1, transform: 'translateY(0)' },
  out: { opacity: 0, transform: 'translateY(-0.75rem)' },
  transitionProperty: 'opacity, transform',
};

export function HorizontalNavigation(): ReactElement {
  const texts = useTexts(shellTexts).navigation;
  const menu = useMenu();
  const current = useCurrentPage(menu);
  const holdsCurrent = ({ pages }: { pages: PageLink[] }): boolean =>
    pages.some((page) => page === current);
  const linkTo = (page: PageLink): ReactElement => (
    <PathLink
      key={page.to}
      to={page.to}
      className={classes.link}
      aria-current={page === current ? 'page' : undefined}
    >
      {page.label}
    </PathLink>
  );

  return (
    <nav aria-label={texts.label} className={classes.bar}>
      {menu.daily.map(linkTo)}
      {menu.groups.length > 0 && (
        <Menu position="bottom-start" transitionProps={{ transition: SLIDE }}>
          <Menu.Target>
            <UnstyledButton
              className={classes.link}
              aria-current={menu.groups.some(holdsCurrent) || undefined}
            >
              {texts.more}
              <IconChevronDown size={14} />
            </UnstyledButton>
          </Menu.Target>
          <Menu.Dropdown miw={200}>
            {menu.groups.map((group) => (
              <Menu.Sub key={group.label}>
                <Menu.Sub.Target>
                  <Menu.Sub.Item
                    fw={holdsCurrent(group) ? 600 : undefined}
                    leftSection={<group.icon size={18} stroke={1.6} />}
                  >
                    {group.label}
                  </Menu.Sub.Item>
                </Menu.Sub.Target>
                <Menu.Sub.Dropdown miw={200}>
                  <PageItems pages={group.pages} current={current} />
                </Menu.Sub.Dropdown>
              </Menu.Sub>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {linkTo(menu.settings)}
    </nav>
  );
}
