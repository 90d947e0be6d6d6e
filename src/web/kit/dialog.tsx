import { Modal, type ModalProps } from '@mantine/core';
import { createContext, type ReactElement } from 'react';
import { commonTexts } from './common-texts';
import { useTexts } from './language';

/** Above a drawer, which may have opened the dialog, and below the dropdowns inside it. */
const DIALOG_LAYER = 250;

/** Closes the dialog that a form is in, if any. */
export const CloseDialogContext = createContext<(() => void) | undefined>(undefined);

export function Dialog({
  title,
  children,
  size,
  mustBeAnswered = false,
  closesOnClickOutside = !mustBeAnswered,
  ...props
}: Pick<ModalProps, 'opened' | 'onClose' | 'title' | 'size' | 'returnFocus' | 'children'> & {
  /** Only the dialog's own buttons close it, and a stray key or click does not. */
  mustBeAnswered?: boolean;
  closesOnClickOutside?: boolean;
}): ReactElement {
  const t = useTexts(commonTexts);
  return (
    <Modal.Root
      {...props}
      size={size}
      closeOnEscape={!mustBeAnswered}
      closeOnClickOutside={closesOnClickOutside}
      centered
      radius="lg"
      padding="lg"
      zIndex={DIALOG_LAYER}
    >
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content>
        {/* As a `header` it would count as a second banner of the page. */}
        <Modal.Header role="presentation">
          <Modal.Title fz="lg" fw={600} lh={1.35}>
            {title}
          </Modal.Title>
          {!mustBeAnswered && <Modal.CloseButton aria-label={t.close} />}
        </Modal.Header>
        <Modal.Body>
          <CloseDialogContext value={props.onClose}>{children}</CloseDialogContext>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
