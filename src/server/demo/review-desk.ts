import type { ReviewKind } from '../../shared/console/review-desk/rules';
import { assign } from '../domains/console/review-desk/assign';
import { firstOpenItem } from '../domains/console/review-desk/queries';
import { saveReason } from '../domains/console/review-desk/reasons';
import { reviewersOf } from '../domains/console/review-desk/reviewers';
import type { Cast } from './organizations';
import type { Stage } from './stage';

const NO_CONTACT_DETAILS = 'Please take out phone numbers, links and other contact details.';

const REASONS: [ReviewKind, string][] = [
  ['ORGANIZATION', 'The tax number does not match the tax certificate.'],
  ['ORGANIZATION', 'Please upload your licence.'],
  ['DOCUMENT', 'The scan cannot be read. Please upload a sharper one.'],
  ['DOCUMENT', 'This document has expired.'],
  ['COMPANY_CHANGE', 'Please upload a letter from your bank that shows this IBAN.'],
  ['LISTING', NO_CONTACT_DETAILS],
  ['LISTING', 'Please add at least one photo of your own.'],
  ['EDIT', NO_CONTACT_DETAILS],
  ['DESTINATION', 'This place is listed already, under another name.'],
];

/** The other scenes have left something of each kind waiting. */
export async function seedReviewDesk(stage: Stage, { admin }: Cast): Promise<void> {
  await stage.as(admin, stage.now).transaction(async (tx) => {
    for (const [kind, text] of REASONS) await saveReason(tx, { kind, text });
    const kind = 'COMPANY_CHANGE';
    const item = await firstOpenItem(tx, { kind, skip: [] });
    const colleague = (await reviewersOf(tx, kind)).find(({ id }) => id !== admin.id);
    if (item && colleague) await assign(tx, item.id, { assigneeId: colleague.id });
  });
}
