export const EDITOR_SECTIONS = ['basic', 'guests', 'packages', 'prices', 'quotas'] as const;
export type EditorSection = (typeof EDITOR_SECTIONS)[number];

/** The portal page on which one section of a product is edited. */
export function editorPath(productId: string, section: EditorSection = 'basic'): string {
  return `/products/${productId}/editor?section=${section}`;
}
