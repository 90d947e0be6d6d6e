import { Drawer } from '@mantine/core';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { commonTexts } from '../common-texts';
import { useTexts } from '../language';
import classes from './form.module.css';
import { DrawerContext, type DrawerState } from './use-drawer';

interface FormDrawerProps {
  drawer: DrawerState;
  title: ReactNode;
  /** Buttons beside the title. They keep the focus when the drawer moves to another record. */
  tools?: ReactNode;
  size?: 'md' | 'lg' | 'xl';
  /** The component that calls `useRecordForm`. It starts afresh each time the drawer opens. */
  children: ReactNode;
}

export function FormDrawer({
  drawer,
  title,
  tools,
  size = 'lg',
  children,
}: FormDrawerProps): ReactElement {
  const t = useTexts(commonTexts);
  const opened = drawer.value !== undefined;

  // Mantine would close on any Escape, also one meant for a dropdown or a dialog above the drawer.
  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent): void {
    if (key !== 'Escape' || !(target instanceof Element)) return;
    const isOwn =
      target.closest('[role="dialog"]') === currentTarget.querySelector('[role="dialog"]');
    if (isOwn && target.getAttribute('aria-expanded') !== 'true') drawer.close();
  }

  return (
    <Drawer.Root
      opened={opened}
      onClose={drawer.close}
      closeOnEscape={false}
      onKeyDownCapture={closeOnEscape}
      position="right"
      size={size}
      padding="lg"
      classNames={{
        content: classes.drawer,
        header: classes.drawerHeader,
        body: classes.drawerBody,
      }}
    >
      <Drawer.Overlay backgroundOpacity={0.35} />
      <Drawer.Content>
        {/* As a `header` it would count as a second banner of the page. */}
        <Drawer.Header role="presentation">
          <Drawer.Title fz="lg" fw={600} lh={1.35}>
            {title}
          </Drawer.Title>
          {tools}
          <Drawer.CloseButton aria-label={t.close} />
        </Drawer.Header>
        <Drawer.Body key={drawer.value}>
          {opened && <DrawerContext value={drawer}>{children}</DrawerContext>}
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
