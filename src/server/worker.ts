import { accountStatementPdfTask } from './domains/channels/agent-accounts/worker-tasks';
import { agreementPdfTask } from './domains/suppliers/agreements/worker-tasks';
import { manifestPdfTask } from './domains/operations/manifest/worker-tasks';
import { jpegTask, rasterTask, svgTask } from './domains/catalogue/media/worker-tasks';
import { statementPdfTask } from './domains/accounting/statements/worker-tasks';
import { voucherPdfTask } from './domains/booking/vouchers/worker-tasks';
import { serveTasks } from './platform/workers/serve-tasks';
import { tableTask } from './entry/imports/worker-tasks';

// The entry of a worker process. It has no database, and loads a task's code when first asked for it.
serveTasks([
  rasterTask,
  svgTask,
  jpegTask,
  tableTask,
  voucherPdfTask,
  manifestPdfTask,
  agreementPdfTask,
  statementPdfTask,
  accountStatementPdfTask,
]);
