import type { ServedFile } from '../../../platform/http/files';
import { organizationParty } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import { hoursOf, whereToBe } from './trip-facts';
import type { Voucher } from './voucher';
import { voucherPdfTask } from './worker-tasks';

export function voucherPdf(
  voucher: Voucher,
  party = organizationParty(voucher.row.organizationId),
): Promise<ServedFile> {
  const { row, pickUp } = voucher;
  return runTask(voucherPdfTask, party, () => ({
    ...voucher,
    hours: hoursOf(row),
    whereToBe: whereToBe(row, pickUp),
  }));
}
