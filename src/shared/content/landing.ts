import { defineContent } from './fields';

/** The content of a landing page, which is for a destination or for a category in a destination. */
export const landingFields = defineContent([
  { name: 'title', kind: 'line', max: 150, label: { en: 'Title', tr: 'Başlık' } },
  { name: 'metaTitle', kind: 'line', max: 70, label: { en: 'Meta title', tr: 'Meta başlık' } },
  { name: 'summary', kind: 'text', max: 500, label: { en: 'Summary', tr: 'Özet' } },
  {
    name: 'metaDescription',
    kind: 'text',
    max: 200,
    label: { en: 'Meta description', tr: 'Meta açıklama' },
  },
  {
    name: 'fullDescription',
    kind: 'richText',
    max: 10_000,
    label: { en: 'Full description', tr: 'Ayrıntılı açıklama' },
  },
]);
