import type { ReactNode } from 'react';
import type { Subject } from '../../../shared/permissions';
import { commonTexts } from '../common-texts';
import { useTexts } from '../language';
import { notify } from '../notify';
import { useCan } from '../session';
import { bulkTexts } from './bulk-texts';

export interface BulkStep {
  id: string | number;
  name: string;
  /** What the action will come to for this row. */
  outlook?: ReactNode;
  run: (reason?: string) => Promise<unknown>;
}

/** Made as the button is pressed, so that a refetch can change neither its rows nor their versions. */
export interface BulkJob<Step = BulkStep> extends Omit<ActionFacts<never>, 'label' | 'appliesTo'> {
  title: string;
  steps: Step[];
  /** How many selected rows do not allow the action. */
  skipped: number;
}

export interface BulkDialogProps<Step = BulkStep> {
  job: BulkJob<Step>;
  onEnded: () => void;
  onClose: () => void;
}

/** A step's `row` is as it was when it was selected. */
export type OwnDialogProps<Item> = BulkDialogProps<Pick<BulkStep, 'id' | 'name'> & { row: Item }>;

interface ActionFacts<Item> {
  label: string;
  /** The dialog's title, where it is not the button's. */
  heading?: string;
  /** What will happen. */
  confirm?: ReactNode;
  /** Whether a row allows it. Without this, every row does. */
  appliesTo?: (item: Item) => boolean;
  needsReason?: boolean;
  dangerous?: boolean;
  /** Runs if the action was carried out for every row. */
  onAllDone?: () => void;
}

export interface BulkAction<Item> extends ActionFacts<Item> {
  /** Makes the single record's own call, with the row as it was when it was selected. */
  run: (item: Item, reason: string | undefined) => Promise<unknown>;
}

/** For an action with choices, or with an outcome to show first. It draws `BulkDialog` itself. */
export interface PreparedAction<Item> extends ActionFacts<Item> {
  dialog: (props: OwnDialogProps<Item>) => ReactNode;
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
  const common = useTexts(commonTexts);
  return {
    label: common.delete,
    heading: common.confirmDeletion,
    confirm: `${common.sureToDelete} ${useTexts(bulkTexts).deletion}`,
    dangerous: true,
    onAllDone: notify.deleted,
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
