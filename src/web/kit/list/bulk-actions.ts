import type { ReactNode } from 'react';
import type { Subject } from '../../../shared/permissions';
import { commonTexts } from '../common-texts';
import { useTexts } from '../language';
import { useCan } from '../session';
import { bulkTexts } from './bulk-texts';

export interface BulkAction<Item> {
  label: string;
  /** What will happen. */
  confirm?: ReactNode;
  /** Whether a row allows it. Without this, every row does. */
  appliesTo?: (item: Item) => boolean;
  needsReason?: boolean;
  dangerous?: boolean;
  /** Makes the single record's own call, with the row as it was when it was selected. */
  run: (item: Item, reason: string | undefined) => Promise<unknown>;
}

/** For `run` to throw where the call succeeded without doing the work. Its message is for the user. */
export class LeftUndone extends Error {}

/** For `appliesTo`: the server has listed this status action as open to the user. */
export function allows(
  action: string,
): (item: { actions: readonly { name: string }[] }) => boolean {
  return ({ actions }) => actions.some(({ name }) => name === action);
}

type Remove = (params: { path: { id: string } }) => Promise<unknown>;

export function useDeletionOf(remove: Remove): BulkAction<{ id: string }> {
  return {
    label: useTexts(commonTexts).delete,
    confirm: useTexts(bulkTexts).deletion,
    dangerous: true,
    run: ({ id }) => remove({ path: { id } }),
  };
}

/** Deletion, for a user who may delete any record of the subject. */
export function useBulkDeletion(
  subject: Subject,
  remove: Remove,
): BulkAction<{ id: string }> | false {
  const deletion = useDeletionOf(remove);
  return useCan()('delete', subject) && deletion;
}
