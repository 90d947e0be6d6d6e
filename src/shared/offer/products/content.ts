import { defineContent } from '../../content/fields';
import { withContent } from '../../content/schemas';
import { CHIP_LIMITS } from '../../rules';

const list = { kind: 'list', max: CHIP_LIMITS.listItem } as const;

/**
 * A language model may draft only the fields that follow from stored facts. Only the supplier knows
 * what a tour includes, for example.
 */
export const productContent = defineContent([
  {
    name: 'title',
    kind: 'line',
    max: 200,
    label: { en: 'Name for guests', tr: 'Misafirin göreceği ad' },
  },
  { name: 'summary', kind: 'text', max: 500, label: { en: 'Summary', tr: 'Özet' } },
  {
    name: 'fullDescription',
    kind: 'richText',
    max: 10_000,
    label: { en: 'Full description', tr: 'Ayrıntılı açıklama' },
  },
  { name: 'highlights', ...list, label: { en: 'Highlights', tr: 'Öne çıkanlar' } },
  {
    name: 'inclusions',
    ...list,
    generated: false,
    label: { en: 'Inclusions', tr: 'Fiyata dahil olanlar' },
  },
  {
    name: 'exclusions',
    ...list,
    generated: false,
    label: { en: 'Exclusions', tr: 'Fiyata dahil olmayanlar' },
  },
  {
    name: 'whatToBring',
    ...list,
    generated: false,
    label: { en: 'What to bring', tr: 'Yanınızda getirin' },
  },
  {
    name: 'notAllowed',
    ...list,
    generated: false,
    label: { en: 'Not allowed', tr: 'İzin verilmeyenler' },
  },
  {
    name: 'knowBeforeYouGo',
    kind: 'text',
    max: 3000,
    generated: false,
    label: { en: 'Know before you go', tr: 'Gitmeden önce bilinmesi gerekenler' },
  },
  {
    name: 'additionalInformation',
    kind: 'text',
    max: 3000,
    generated: false,
    label: { en: 'Additional information', tr: 'Ek bilgiler' },
  },
]);

export const productContentFields = withContent(productContent, {});
