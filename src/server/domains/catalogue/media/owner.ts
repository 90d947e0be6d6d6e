import type { Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import type { OwnerColumn } from '../../../schema/media';

export interface OwnerRecord {
  id: string;
  /** Null for a record of the platform's own. */
  organizationId: string | null;
}

/** A kind of record that has media, as its feature describes it. */
export interface MediaOwner {
  column: OwnerColumn;
  /**
   * Seeing the media needs the permission to read this subject. Changing the media needs the
   * permission to update it.
   */
  subject: Subject;
  /** Refuses a record that this user may not see. */
  find: (tx: Transaction, id: string) => Promise<unknown>;
  /**
   * Locks the record, so that changes to its media happen one at a time. Refuses a user who may not
   * change them.
   */
  lock: (tx: Transaction, id: string) => Promise<OwnerRecord>;
}
