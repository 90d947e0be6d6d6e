import { idParams } from '../../../../shared/api';
import { banPreview, liftPreview } from '../../../../shared/suppliers/organizations/ban-schemas';
import { organization } from '../../../../shared/suppliers/organizations/schemas';
import { actionRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { startBilling } from '../../accounting/subscriptions/subscriptions';
import { offerStandardTerms } from '../../suppliers/agreements/edit-agreement';
import { organizationMachine } from '../../suppliers/organizations/machine';
import { getOrganization } from '../../suppliers/organizations/queries';
import { previewBan, previewLift, stopSales } from './ban';

export const reviewMachine: typeof organizationMachine = {
  ...organizationMachine,
  async effects(tx, row, action, before) {
    if (action === 'ban') await stopSales(tx, row.id);
    await organizationMachine.effects?.(tx, row, action, before);
    if (action !== 'approve') return;
    await startBilling(tx, row.id);
    await offerStandardTerms(tx, row.id);
  },
};

export const reviewRoutes = [
  ...actionRoutes('/organizations', reviewMachine, organization, getOrganization),
  route({
    method: 'GET',
    path: '/organizations/:id/ban-preview',
    summary: 'Count what a ban would touch',
    access: ['ban', 'Organization'],
    params: idParams,
    reply: banPreview,
    run: (tx, { params }) => previewBan(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/lift-preview',
    summary: 'Count what lifting a ban would bring back, and what it would not',
    access: ['lift', 'Organization'],
    params: idParams,
    reply: liftPreview,
    run: (tx, { params }) => previewLift(tx, params.id),
  }),
];
