import { defineEvent } from '../../../platform/domain-events';

export interface RunsChange {
  organizationId: string;
  /** Just published, or edited since they were. */
  runIds: string[];
  /** Their rows are gone already. */
  removedRunIds: string[];
  /** The drivers and guides who are no longer on one of these runs. */
  takenOff: { runId: string; resourceId: string }[];
}

/** Staff have published runs, or changed or removed published ones. A change to a reservation does not emit it. */
export const publishedRunsChanged = defineEvent<RunsChange>('published runs changed');

/** These published runs are about to be removed. Their rows are still there. */
export const publishedRunsRemoving = defineEvent<string[]>('published runs removing');
