import { forbidden } from '../../../platform/refusal';
import type { MediaOwner } from '../media/owner';
import { findDestination, isCurator, lockDestination } from './record';

/** Only admins choose a destination's pictures, even while it is a supplier's proposal. */
export const destinationMedia: MediaOwner = {
  column: 'destinationId',
  subject: 'Destination',
  find: findDestination,
  async lock(tx, id) {
    await lockDestination(tx, id);
    if (!isCurator(tx)) throw forbidden();
    return { id, organizationId: null };
  },
};
