import type { Message } from '../../../shared/message';

/**
 * Each lane has one worker process, which does one task at a time and is killed if it uses more
 * than this much memory. Vouchers have their own lane, so that a guest never waits behind an upload
 * or a long manifest.
 */
export const LANE_MEGABYTES = { uploads: 640, documents: 384, vouchers: 256 };
export type Lane = keyof typeof LANE_MEGABYTES;

export type Limits = Record<'seconds' | 'megabytes', number>;

/** Work whose time or memory depends on what a user sent. List it in `src/server/worker.ts`. */
export interface Task<Input, Output> {
  name: string;
  lane: Lane;
  seconds: number;
  /** Called only in the worker. The input and the output must be plain data. */
  load: () => Promise<(input: Input) => Promise<Output>>;
  /** The refusal for a task that was ended at a limit. */
  tooHeavy: (limits: Limits) => { message: Message; path?: string };
}

export function defineTask<Input, Output>(task: Task<Input, Output>): Task<Input, Output> {
  return task;
}
