import type { Context } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import { partyOf } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import { findOrganization } from '../organizations/record';
import { getAgreement } from './queries';
import { agreementPdfTask } from './worker-tasks';

export async function agreementPdf(context: Context, id: string): Promise<ServedFile> {
  const { publicUrl, timeZone } = context.settings;
  const printed = await context.transaction(async (tx) => {
    const agreement = await getAgreement(tx, id);
    return {
      agreement,
      organization: await findOrganization(tx, agreement.organizationId),
      settings: { publicUrl, timeZone },
      language: tx.language,
      now: tx.now,
    };
  });
  return runTask(agreementPdfTask, await partyOf(context), () => printed);
}
