import { documentTooLong } from '../../../platform/pdf';
import { defineTask } from '../../../platform/workers/task';

export const manifestPdfTask = defineTask({
  name: 'manifest-pdf',
  lane: 'documents',
  seconds: 90,
  load: async () => (await import('./draw-manifest')).drawManifest,
  tooHeavy: (limits) => ({ message: documentTooLong(limits) }),
});
