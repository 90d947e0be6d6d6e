import { documentTooLong } from '../../../platform/pdf';
import { defineTask } from '../../../platform/workers/task';

export const agreementPdfTask = defineTask({
  name: 'agreement-pdf',
  lane: 'documents',
  seconds: 90,
  load: async () => (await import('./draw-agreement')).drawAgreement,
  tooHeavy: (limits) => ({ message: documentTooLong(limits) }),
});
