import { Kbd, UnstyledButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useTexts } from '../../kit/language';
import { notify } from '../../kit/notify';
import classes from './shell.module.css';
import { shellTexts } from './texts';

const HOTKEY_HINT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

export function SearchButton(): ReactElement {
  const texts = useTexts(shellTexts).search;
  const [Palette, setPalette] = useState<ComponentType>();

  // Not `lazy()`: if the download failed, that would take the open page down with it.
  function open(): void {
    import('./command-palette').then(({ CommandPalette, openPalette }) => {
      setPalette(() => CommandPalette);
      openPalette();
    }, notify.failed);
  }

  useHotkeys([['mod+K', open]], []);

  return (
    <>
      <UnstyledButton
        className={classes.search}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        <IconSearch size={16} />
        {texts.label}
        <Kbd size="xs" ml="auto" visibleFrom="sm" aria-hidden>
          {HOTKEY_HINT}
        </Kbd>
      </UnstyledButton>
      {Palette && <Palette />}
    </>
  );
}
