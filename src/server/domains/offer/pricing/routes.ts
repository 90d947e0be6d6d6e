import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  newPriceContractInput,
  priceContract,
  priceContractInput,
} from '../../../../shared/offer/pricing/schemas';
import { copyInput } from '../../../../shared/offer/products/contract-fields';
import { route } from '../../../platform/http/route';
import { findProduct } from '../products/record';
import {
  addPriceContract,
  copyPriceContract,
  deletePriceContract,
  updatePriceContract,
} from './edit-contract';
import { getPriceContract, priceContractsOf } from './queries';

export const priceContractRoutes = [
  route({
    method: 'GET',
    path: '/products/:id/price-contracts',
    summary: 'List a product’s price contracts',
    access: ['read', 'PriceContract'],
    params: idParams,
    reply: pageOf(priceContract),
    run: async (tx, { params }) =>
      wholePage(await priceContractsOf(tx, await findProduct(tx, params.id))),
  }),
  route({
    method: 'POST',
    path: '/products/:id/price-contracts',
    summary: 'Add a price contract to a product',
    access: ['create', 'PriceContract'],
    params: idParams,
    body: newPriceContractInput,
    reply: priceContract,
    status: 201,
    run: async (tx, { params, body }) =>
      getPriceContract(tx, await addPriceContract(tx, params.id, body)),
  }),
  route({
    method: 'GET',
    path: '/price-contracts/:id',
    summary: 'Get a price contract',
    access: ['read', 'PriceContract'],
    params: idParams,
    reply: priceContract,
    run: (tx, { params }) => getPriceContract(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/price-contracts/:id',
    summary: 'Edit a price contract; reservations already made keep their price',
    access: ['update', 'PriceContract'],
    params: idParams,
    body: priceContractInput,
    reply: priceContract,
    async run(tx, { params, body }) {
      await updatePriceContract(tx, params.id, body);
      return getPriceContract(tx, params.id);
    },
  }),
  route({
    method: 'POST',
    path: '/price-contracts/:id/copy',
    summary: 'Copy a price contract to another season, with its prices changed by a percentage',
    access: ['create', 'PriceContract'],
    params: idParams,
    body: copyInput,
    reply: priceContract,
    status: 201,
    run: async (tx, { params, body }) =>
      getPriceContract(tx, await copyPriceContract(tx, params.id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/price-contracts/:id',
    summary: 'Delete a price contract',
    access: ['delete', 'PriceContract'],
    params: idParams,
    run: (tx, { params }) => deletePriceContract(tx, params.id),
  }),
];
