import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { copyInput } from '../../../../shared/offer/products/contract-fields';
import {
  departureChangeInput,
  departuresChanged,
  newQuotaContractInput,
  quotaContract,
  quotaContractInput,
} from '../../../../shared/offer/quota/schemas';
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
  route({
    method: 'POST',
    path: '/products/:id/quota-contracts',
    summary: 'Add a quota contract to a product',
    access: ['create', 'QuotaContract'],
    params: idParams,
    body: newQuotaContractInput,
    reply: quotaContract,
    status: 201,
    run: async (tx, { params, body }) =>
      getQuotaContract(tx, await addQuotaContract(tx, params.id, body)),
  }),
  route({
    method: 'GET',
    path: '/quota-contracts/:id',
    summary: 'Get a quota contract',
    access: ['read', 'QuotaContract'],
    params: idParams,
    reply: quotaContract,
    run: (tx, { params }) => getQuotaContract(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/quota-contracts/:id',
    summary: 'Edit a quota contract; its coming departures change at once',
    access: ['update', 'QuotaContract'],
    params: idParams,
    body: quotaContractInput,
    reply: quotaContract,
    async run(tx, { params, body }) {
      await updateQuotaContract(tx, params.id, body);
      return getQuotaContract(tx, params.id);
    },
  }),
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
  route({
    method: 'DELETE',
    path: '/quota-contracts/:id',
    summary: 'Delete a quota contract that no coming reservation depends on',
    access: ['delete', 'QuotaContract'],
    params: idParams,
    run: (tx, { params }) => deleteQuotaContract(tx, params.id),
  }),
];
