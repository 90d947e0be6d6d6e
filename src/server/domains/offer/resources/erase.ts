import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { isCrew } from '../../../../shared/resource-kinds';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { updateLocked } from '../../../platform/edit-record';
import { conflict } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { resourceAbsences, type ResourceRow, resources } from '../../../schema/resources';
import { checkRunsStand, resourceKind } from './edit-resource';
import { refit } from './refit';

const notCrew = fixedMessage('not_crew', {
  en: 'Only a guide or a driver has personal details to erase.',
  tr: 'Yalnızca rehberlerin ve şoförlerin silinecek kişisel bilgisi olur.',
});
const erased = fixedMessage('erased', { en: 'Erased', tr: 'Silindi' });

/** Takes the person out of the record and switches it off. Past runs keep the record. */
export async function eraseCrewMember(tx: Transaction, id: string): Promise<void> {
  const row = await resourceKind.lock(tx, id);
  if (!isCrew(row.kind)) throw conflict(notCrew);
  await tx.db.delete(resourceAbsences).where(eq(resourceAbsences.resourceId, id));
  const blank = await updateLocked(tx, resourceKind, row, {
    name: `${erased.text(tx.language)} ${id.slice(0, 8)}`,
    ...{ phone: null, email: null, userId: null, firstName: null, lastName: null },
    ...{ sex: null, nationality: null, identityNumber: null, active: false },
  });
  await checkRunsStand(tx, blank);
  await refit(tx, { organizationId: row.organizationId, resourceIds: [id] });
}

function isCrewAt(tx: Transaction, email: string): SQL | undefined {
  const signsIn = tx.db.select({ id: users.id }).from(users).where(eq(users.email, email));
  return and(
    owned(tx, resources.organizationId),
    or(eq(resources.email, email), inArray(resources.userId, signsIn)),
  );
}

/** The guides and drivers who have this address, or sign in with it. */
export function crewAt(tx: Transaction, email: string): Promise<ResourceRow[]> {
  return tx.db
    .select()
    .from(resources)
    .where(isCrewAt(tx, email))
    .orderBy(resources.organizationId, resources.id);
}
