import { defineEvent } from '../../../platform/domain-events';

export interface RoomChange {
  organizationId: string;
  /** With no days, any day may have changed. */
  products: { productId: string; days?: { from: string; to: string } }[];
}

/** The resources that these published products need have more or less room. */
export const resourceRoomChanged = defineEvent<RoomChange>('resource room changed');
