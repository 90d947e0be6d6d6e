import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { copyInput } from '../../../../shared/offer/products/contract-fields';
import {
  departureChangeInput,
  departuresChanged,
  newQuotaContractInput,
  quotaContract,
  quotaContractInput,
} from '../../../../shared/offer/quota/schemas';
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { findProduct } from '../products/record';
import { changeDepartures } from './change-departures';
import {
  addQuotaContract,
  copyQuotaContract,
  deleteQuotaContract,
  updateQuotaContract,
} from './edit-contract';
import { getQuotaContract, quotaContractsOf } from './queries';

const routes = recordRoutes('/quota-contracts', 'QuotaContract', quotaContract, getQuotaContract);

export const quotaContractRoutes = [
  route({
    method: 'GET',
    path: '/products/:id/quota-contracts',
    summary: 'List a product’s quota contracts',
    access: ['read', 'QuotaContract'],
    params: idParams,
    reply: pageOf(quotaContract),
    run: async (tx, { params }) =>
      wholePage(await quotaContractsOf(tx, await findProduct(tx, params.id))),
  }),
  routes.createUnder(
    '/products/:id/quota-contracts',
    'Add a quota contract to a product',
    newQuotaContractInput,
    addQuotaContract,
  ),
  routes.get('Get a quota contract'),
  routes.update(
    'Edit a quota contract; its coming departures change at once',
    quotaContractInput,
    updateQuotaContract,
  ),
  route({
    method: 'POST',
    path: '/quota-contracts/:id/copy',
    summary: 'Copy a quota contract to another season, with its capacity changed by a percentage',
    access: ['create', 'QuotaContract'],
    params: idParams,
    body: copyInput,
    reply: quotaContract,
    status: 201,
    run: async (tx, { params, body }) =>
      getQuotaContract(tx, await copyQuotaContract(tx, params.id, body)),
  }),
  route({
    method: 'POST',
    path: '/products/:id/departure-changes',
    summary: 'Close, reopen or change the capacity of coming departures: all of them, or none',
    access: ['update', 'QuotaContract'],
    params: idParams,
    body: departureChangeInput,
    reply: departuresChanged,
    run: (tx, { params, body }) => changeDepartures(tx, params.id, body),
  }),
  routes.delete(
    'Delete a quota contract that no coming reservation depends on',
    deleteQuotaContract,
  ),
];
