import { type ButtonProps, Kbd } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { type ReactElement, useEffect, useState } from 'react';
import { BusyButton } from './busy-button';

/** A key that is pressed twice must not reach the button that replaces this one. */
const ARMED_AFTER_MS = 400;

function Key({ letter, onPress }: { letter: string; onPress?: () => void }): ReactElement {
  function press(event: KeyboardEvent): void {
    if (!onPress || event.repeat || document.querySelector('[aria-modal="true"]')) return;
    if (event.target instanceof HTMLInputElement && event.target.type !== 'checkbox') return;
    // The letter must not be typed into a dialog that it opens.
    event.preventDefault();
    onPress();
  }
  useHotkeys([[letter, press, { preventDefault: false }]], ['TEXTAREA', 'SELECT']);
  return (
    <Kbd size="xs" visibleFrom="sm" aria-hidden>
      {letter}
    </Kbd>
  );
}

/** A button that one letter presses too, except in a field that takes letters or while a dialog is open. */
export function KeyButton({
  letter,
  ...props
}: ButtonProps & { letter: string | undefined; onClick: () => void }): ReactElement {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    if (!letter) return undefined;
    const timer = setTimeout(() => setArmed(true), ARMED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [letter]);
  const isReady = isArmed && !props.disabled && !props.loading;

  return (
    <BusyButton
      {...props}
      aria-keyshortcuts={isArmed ? letter : undefined}
      rightSection={letter && <Key letter={letter} onPress={isReady ? props.onClick : undefined} />}
    />
  );
}
