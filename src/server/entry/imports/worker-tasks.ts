import { defineMessage } from '../../../shared/message';
import { defineTask, type Limits } from '../../platform/workers/task';

const sheetTooHeavy = defineMessage<Limits>('sheet_too_heavy', {
  en: ({ seconds, megabytes }) =>
    `This file cannot be read within the limits of ${seconds} seconds and ${megabytes} MB of memory. Split it, or save the table alone as CSV.`,
  tr: ({ seconds, megabytes }) =>
    `Bu dosya ${seconds} saniye ve ${megabytes} MB bellek sınırları içinde okunamıyor. Dosyayı bölün veya yalnızca tabloyu CSV olarak kaydedin.`,
});

export const tableTask = defineTask({
  name: 'table',
  lane: 'uploads',
  seconds: 90,
  load: async () => (await import('./find-table')).findTable,
  tooHeavy: (limits) => ({ path: 'file', message: sheetTooHeavy(limits) }),
});
