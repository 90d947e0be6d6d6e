import { addDraft, addTour } from '../../support/tours';
import { shared } from './expectations';

/** Records that several areas are about. */

export const newDraft = ({ owner }) => addDraft(owner);

export const newTour = ({ owner }) => addTour(owner);

/** On sale with room for every route's reservations. Nothing may use it up. */
export const tour = shared(({ owner }) => addTour(owner, { quota: { capacity: 5000 } }));

export const ownOrganization = ({ owner }) => ({ id: owner.organizationId });

/** `after(newTour, '/products', 'archive')`: the record, once an admin has taken these actions. */
export function after(make, path, ...actions) {
  return async (scene) => {
    const record = await make(scene);
    for (const action of actions) {
      await scene.admin.post(`${path}/${record.id}/${action}`, { reason: 'For the test' });
    }
    return record;
  };
}

/** The first item that an admin finds in a list. */
export function firstOf(path) {
  return shared(async ({ admin }) => (await admin.get(path)).items[0]);
}
