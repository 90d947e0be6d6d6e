import { agreementPdfTask } from './features/agreements/worker-tasks';
import { manifestPdfTask } from './features/manifest/worker-tasks';
import { jpegTask, rasterTask, svgTask } from './features/media/worker-tasks';
import { statementPdfTask } from './features/statements/worker-tasks';
import { voucherPdfTask } from './features/vouchers/worker-tasks';
import { serveTasks } from './platform/workers/serve-tasks';
import { tableTask } from './workflows/imports/worker-tasks';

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
]);
