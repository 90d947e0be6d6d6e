import { Anchor, Group, Text } from '@mantine/core';
import { Outlet } from '@tanstack/react-router';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { runtime } from '../../api/runtime';
import { useTexts } from '../../kit/language';
import { usePreference } from '../../kit/preferences';
import { useMe } from '../../kit/session';
import { contentWidthPreference } from '../appearance';
import { DemoBanner } from '../demo-banner';
import { AgentLayout } from './agent-layout';
import { Navbar } from './navbar';
import { useNavigationMode } from './navigation-mode';
import classes from './shell.module.css';
import { shellTexts } from './texts';
import { Sidebar } from './vertical-navigation';

/** The page keeps its place in the tree in every mode, so resizing never resets a form. */
function StaffLayout(): ReactElement {
  const texts = useTexts(shellTexts);
  const mode = useNavigationMode();
  const width = usePreference(contentWidthPreference);
  const main = useRef<HTMLElement>(null);

  function skipToContent(event: MouseEvent): void {
    // Following the link would count as leaving the page, and a form would ask about its changes.
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div className={classes.shell} data-navigation={mode} data-width={width}>
      <a href="#content" className={classes.skipLink} onClick={skipToContent}>
        {texts.skipToContent}
      </a>
      {mode === 'sidebar' && <Sidebar />}
      <div className={classes.column}>
        <DemoBanner />
        <Navbar mode={mode} />
        <main id="content" ref={main} tabIndex={-1} className={classes.main}>
          <Outlet />
        </main>
        <Group component="footer" justify="space-between" className={classes.footer}>
          <Text size="xs" c="dimmed">
            Kervan
          </Text>
          <Anchor href={`${runtime.apiBaseUrl}/api/docs`} target="_blank" size="xs" c="dimmed">
            {texts.footer.apiDocs}
          </Anchor>
        </Group>
      </div>
    </div>
  );
}

export function DefaultLayout(): ReactElement {
  const { agents } = useMe();
  return agents ? <AgentLayout agents={agents} /> : <StaffLayout />;
}
