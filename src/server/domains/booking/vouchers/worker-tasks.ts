import { documentTooLong } from '../../../platform/pdf';
import { defineTask } from '../../../platform/workers/task';

export const voucherPdfTask = defineTask({
  name: 'voucher-pdf',
  lane: 'vouchers',
  seconds: 20,
  load: async () => (await import('./draw-voucher')).drawVoucher,
  tooHeavy: (limits) => ({ message: documentTooLong(limits) }),
});
