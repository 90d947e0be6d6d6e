export const EDITOR_SECTIONS = [
  'basic',
  'content',
  'guides',
  'guests',
  'packages',
  'points',
  'media',
  'itinerary',
  'rules',
  'prices',
  'quotas',
] as const;
export type EditorSection = (typeof EDITOR_SECTIONS)[number];

/** The portal page on which one section of a product is edited. */
export function editorPath(
  productId: string,
  section: EditorSection | 'calendar' = 'basic',
): string {
  return `/products/${productId}/editor?section=${section}`;
}
