import { imageTooLarge } from '../../../../shared/catalogue/media/messages';
import { MAX_IMAGE_BYTES } from '../../../../shared/catalogue/media/schemas';
import type { Context } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { partyOf } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import type { PreparedImage } from './convert-image';
import { formatOf, SIGNATURE_BYTES } from './formats';
import { rasterTask, svgTask } from './worker-tasks';

/**
 * Converts an upload into the files that are stored, or refuses it with the cause. The original
 * upload is not kept.
 */
export async function prepareUpload(context: Context, file: Blob): Promise<PreparedImage> {
  if (file.size > MAX_IMAGE_BYTES) throw new Refusal(413, imageTooLarge);
  const format = formatOf(Buffer.from(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  const party = await partyOf(context);
  return format === 'svg'
    ? runTask(svgTask, party, () => file)
    : runTask(rasterTask, party, () => ({ bytes: file, format }));
}
