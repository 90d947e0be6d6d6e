import { documentTooLong } from '../../../platform/pdf';
import { defineTask } from '../../../platform/workers/task';

export const accountStatementPdfTask = defineTask({
  name: 'account-statement-pdf',
  lane: 'documents',
  seconds: 90,
  load: async () => (await import('./draw-statement')).drawStatement,
  tooHeavy: (limits) => ({ message: documentTooLong(limits) }),
});
