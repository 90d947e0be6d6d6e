import type { ManifestQuery } from '../../../../shared/operations/manifest/schemas';
import type { Context } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import { atOneMoment } from '../../../platform/snapshot';
import { partyOf } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import { readManifest } from './queries';
import { manifestPdfTask } from './worker-tasks';

export async function manifestPdf(context: Context, query: ManifestQuery): Promise<ServedFile> {
  return runTask(manifestPdfTask, await partyOf(context), async () => ({
    date: query.date,
    departures: await atOneMoment(context, (moment) =>
      moment.transaction((tx) => readManifest(tx, query)),
    ),
    language: context.language,
    now: context.clock.now(),
  }));
}
