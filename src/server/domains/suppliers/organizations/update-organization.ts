import { isDeepStrictEqual } from 'node:util';
import type { OrganizationInput } from '../../../../shared/suppliers/organizations/edit-schema';
import {
  REVIEWED_FIELDS,
  type PendingChange,
} from '../../../../shared/suppliers/organizations/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { updateWithEntry } from '../../../platform/edit-record';
import { checkVersion, conflict } from '../../../platform/refusal';
import type { OrganizationRow } from '../../../schema/organizations';
import { isPlainName } from '../../messaging/templates/strangers-words';
import { payeeChanged } from './domain-events';
import { requestChange } from './pending-change';
import {
  cityOf,
  licensesOf,
  lockOrganization,
  organizationKind,
  snapshotOf,
  storeLicenses,
} from './record';

const onlyAnAdmin = fixedMessage('locked_after_approval', {
  en: 'After approval, only the platform can change this.',
  tr: 'Onaydan sonra bu bilgiyi yalnızca platform değiştirebilir.',
});

const onlyAManager = fixedMessage('locked_for_duty', {
  en: 'Only the organization’s manager, or an owner of the platform, can change this.',
  tr: 'Bu bilgiyi yalnızca kuruluşun yöneticisi veya platform sahibi değiştirebilir.',
});

/** They decide where payouts and guests' replies go, which is no business of a reviewer's. */
const MANAGERS_FIELDS = ['iban', 'replyEmail'];

/** After approval, an organization cannot change the reviewed details without another review. */
function isBoundByApproval({ actor }: Transaction, { status }: OrganizationRow): boolean {
  return (
    (status === 'APPROVED' || status === 'BANNED') &&
    actor.ability.cannot('approve', 'Organization')
  );
}

export function lockedFields(tx: Transaction, row: OrganizationRow): string[] {
  if (isBoundByApproval(tx, row)) return ['country', 'organizationType', 'companyType', 'licenses'];
  const { ability } = tx.actor;
  return ability.can('approve', 'Organization') && ability.cannot('create', 'Staff')
    ? MANAGERS_FIELDS
    : [];
}

/**
 * The marketplace shows the name beside each product, so one that could carry contact details waits.
 * So does any name while another waits, or approving the older would undo the newer.
 */
function nameWaits({ pendingChange }: OrganizationRow, name: string): boolean {
  return !isPlainName(name) || pendingChange?.name !== undefined;
}

export async function updateOrganization(
  tx: Transaction,
  id: string,
  { licenses, ...input }: OrganizationInput,
): Promise<void> {
  const row = await lockOrganization(tx, id);
  checkVersion(row, input);
  const waiting = isBoundByApproval(tx, row)
    ? REVIEWED_FIELDS.filter(
        (name) => input[name] !== row[name] && (name !== 'name' || nameWaits(row, input.name)),
      )
    : [];
  const valuesIn = (source: PendingChange): PendingChange =>
    Object.fromEntries(waiting.map((name) => [name, source[name]]));
  const changes = { ...input, ...valuesIn(row), city: cityOf(input) };
  const before = snapshotOf(row, await licensesOf(tx, id));
  const after = snapshotOf({ ...row, ...changes }, licenses);

  const message = isBoundByApproval(tx, row) ? onlyAnAdmin : onlyAManager;
  const refused = lockedFields(tx, row)
    .filter((field) => !isDeepStrictEqual(before[field], after[field]))
    .map((path) => ({ path, message }));
  if (refused.length > 0) throw conflict(message, refused);

  if (!isDeepStrictEqual(before.licenses, licenses)) await storeLicenses(tx, id, licenses);
  const entry = { action: 'update', before, after };
  const changed = await updateWithEntry(tx, organizationKind, row, changes, entry);
  if (after.iban !== before.iban || after.legalTitle !== before.legalTitle)
    await tx.emit(payeeChanged, id);
  if (waiting.length > 0) await requestChange(tx, changed, valuesIn(input));
}
