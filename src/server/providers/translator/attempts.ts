import { setTimeout } from 'node:timers/promises';
import { ProviderFailure, type FailureKind } from './translator';

const PAUSES_MS = [500, 1500];

const WORTH_RETRYING: FailureKind[] = ['rateLimited', 'unavailable'];

export function failureOfStatus(status: number): ProviderFailure {
  if (status === 401 || status === 403) return new ProviderFailure('keyRefused');
  if (status === 429 || status === 529) return new ProviderFailure('rateLimited');
  const isPassing = status === 408 || status === 409 || status >= 500;
  return new ProviderFailure(isPassing ? 'unavailable' : 'requestRefused');
}

function unlessAborted<Result>(work: Promise<Result>, deadline: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new ProviderFailure('timedOut'));
    deadline.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => deadline.removeEventListener('abort', giveUp));
  });
}

/**
 * Retries a call after a pause, as long as its failure may be temporary and the deadline has not
 * passed.
 */
export async function withRetries<Result>(
  deadline: AbortSignal,
  call: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    if (deadline.aborted) throw new ProviderFailure('timedOut');
    try {
      return await unlessAborted(call(), deadline);
    } catch (error) {
      const pause = PAUSES_MS[attempt];
      const mayPass = error instanceof ProviderFailure && WORTH_RETRYING.includes(error.kind);
      if (!mayPass || pause === undefined) throw error;
      await setTimeout(pause);
    }
  }
}
