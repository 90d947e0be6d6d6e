import { Button, type ButtonProps, type ElementProps } from '@mantine/core';
import type { ComponentProps, ReactElement } from 'react';

/**
 * Use this for any button that has `loading`. Mantine disables a loading button, and the browser then
 * takes the keyboard's focus from it. This button keeps the focus, and ignores presses while it loads.
 */
export function BusyButton({
  onClick,
  ...props
}: ButtonProps & ElementProps<'button', keyof ButtonProps>): ReactElement {
  return (
    <Button
      {...props}
      aria-disabled={props.loading || undefined}
      // Preventing the click also stops a submit button's form, even on Enter in one of its fields.
      onClick={props.loading ? (event) => event.preventDefault() : onClick}
      renderRoot={(root: ComponentProps<'button'>) => (
        <button {...root} disabled={props.disabled} />
      )}
    />
  );
}
