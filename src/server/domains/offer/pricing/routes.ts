import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { dayPrice, dayPriceInput, dayPriceQuery } from '../../../../shared/offer/pricing/day-price';
import {
  newPriceContractInput,
  priceContract,
  priceContractInput,
} from '../../../../shared/offer/pricing/schemas';
import { copyInput } from '../../../../shared/offer/products/contract-fields';
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { findProduct } from '../products/record';
import { getDayPrice, setDayPrice } from './day-price';
import {
  addPriceContract,
  copyPriceContract,
  deletePriceContract,
  updatePriceContract,
} from './edit-contract';
import { getPriceContract, priceContractsOf } from './queries';

const routes = recordRoutes('/price-contracts', 'PriceContract', priceContract, getPriceContract);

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
  routes.createUnder(
    '/products/:id/price-contracts',
    'Add a price contract to a product',
    newPriceContractInput,
    addPriceContract,
  ),
  routes.get('Get a price contract'),
  routes.update(
    'Edit a price contract; reservations already made keep their price',
    priceContractInput,
    updatePriceContract,
  ),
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
  routes.delete('Delete a price contract', deletePriceContract),
  route({
    method: 'GET',
    path: '/packages/:id/day-price',
    summary: 'Read all of a package’s rates on one day',
    access: ['read', 'PriceContract'],
    params: idParams,
    query: dayPriceQuery,
    reply: dayPrice,
    run: (tx, { params, query }) => getDayPrice(tx, params.id, query),
  }),
  route({
    method: 'PUT',
    path: '/packages/:id/day-price',
    summary: 'Give a package its own price on one day, as a price contract for that day, or end it',
    access: ['update', 'PriceContract'],
    params: idParams,
    body: dayPriceInput,
    reply: dayPrice,
    async run(tx, { params, body }) {
      await setDayPrice(tx, params.id, body);
      return getDayPrice(tx, params.id, body);
    },
  }),
];
