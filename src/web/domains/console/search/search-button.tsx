import { Kbd, UnstyledButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { CommandPalette, openPalette } from './command-palette';
import classes from './search.module.css';
import { searchTexts } from './texts';

const HOTKEY_HINT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

export function SearchButton(): ReactElement {
  const texts = useTexts(searchTexts);

  useHotkeys([['mod+K', openPalette]], []);

  return (
    <>
      <UnstyledButton
        className={classes.search}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={openPalette}
      >
        <IconSearch size={16} />
        {texts.label}
        <Kbd size="xs" ml="auto" visibleFrom="sm" aria-hidden>
          {HOTKEY_HINT}
        </Kbd>
      </UnstyledButton>
      <CommandPalette />
    </>
  );
}
