import { ActionIcon } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useTexts } from '../kit/language';
import classes from './frame.module.css';
import { frameTexts } from './texts';

const THRESHOLD_PX = 200;

function onScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true });
  return () => window.removeEventListener('scroll', listener);
}

function backToTop(): void {
  // The button is about to disappear, so the keyboard's focus moves to the page first.
  document.querySelector('main')?.focus({ preventScroll: true });
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  window.scrollTo({ top: 0, behavior: calm ? 'instant' : 'smooth' });
}

export function ScrollToTop(): ReactElement | null {
  const texts = useTexts(frameTexts);
  const scrolled = useSyncExternalStore(onScroll, () => window.scrollY > THRESHOLD_PX);
  if (!scrolled) return null;
  return (
    <ActionIcon
      className={classes.scrollToTop}
      variant="default"
      size="lg"
      radius="xl"
      aria-label={texts.scrollToTop}
      onClick={backToTop}
    >
      <IconArrowUp size={18} />
    </ActionIcon>
  );
}
