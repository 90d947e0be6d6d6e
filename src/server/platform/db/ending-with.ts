import type { CommitWith } from './scope';

/**
 * The last work of a transaction, which shares its round trip with the commit where it can. `send`
 * must send all of its statements before it awaits anything.
 */
export function endingWith<Result>(
  { commitWith }: { commitWith?: CommitWith },
  send: () => Promise<Result>,
): Promise<Result> {
  return commitWith ? commitWith(send) : send();
}
