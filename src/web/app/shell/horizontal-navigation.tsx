import { Menu, UnstyledButton, type MantineTransition } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../kit/language';
import { useNavigation } from '../../kit/navigation';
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
  const groups = useNavigation();
  const current = useCurrentPage(groups);

  return (
    <nav aria-label={texts.label} className={classes.bar}>
      {groups.map((group) =>
        group.pages[0] && group.pages.length === 1 ? (
          <PathLink
            key={group.label}
            to={group.pages[0].to}
            className={classes.link}
            aria-current={group.pages[0] === current ? 'page' : undefined}
          >
            {group.pages[0].label}
          </PathLink>
        ) : (
          <Menu key={group.label} position="bottom-start" transitionProps={{ transition: SLIDE }}>
            <Menu.Target>
              <UnstyledButton
                className={classes.link}
                aria-current={group.pages.some((page) => page === current) || undefined}
              >
                {group.label}
                <IconChevronDown size={14} />
              </UnstyledButton>
            </Menu.Target>
            <Menu.Dropdown miw={200}>
              {group.pages.map((page) => (
                <Menu.Item
                  key={page.to}
                  component={PathLink}
                  to={page.to}
                  fw={page === current ? 600 : undefined}
                  leftSection={<page.icon size={18} stroke={1.6} />}
                >
                  {page.label}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        ),
      )}
    </nav>
  );
}
