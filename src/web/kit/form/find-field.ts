/**
 * The input that answers for a path: its own, or that of the nearest value around it, as a phone
 * input does for `phone.number`. `getInputProps` marks each input with `data-path`.
 */
export function findField(form: ParentNode, path: string): HTMLElement | undefined {
  const field = form.querySelector<HTMLElement>(`[data-path="${CSS.escape(path)}"]`);
  if (field) return field;
  return path.includes('.') ? findField(form, path.slice(0, path.lastIndexOf('.'))) : undefined;
}

/** Focuses whichever of the fields comes first on the page. */
export function focusFirst(fields: HTMLElement[]): void {
  const [first] = fields.toSorted((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const control = first?.querySelector<HTMLElement>('input, textarea, button') ?? first;
  control?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: 'center' });
}
