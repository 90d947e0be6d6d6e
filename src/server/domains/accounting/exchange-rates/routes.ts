import { idParams, pageOf } from '../../../../shared/api';
import {
  currentRates,
  exchangeRate,
  exchangeRateInput,
  exchangeRateQuery,
  rateSettings,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { route } from '../../../platform/http/route';
import {
  deleteRate,
  fetchRates,
  getCurrentRates,
  listExchangeRates,
  setFetchDaily,
  typeRate,
} from './rates';

export const exchangeRateRoutes = [
  route({
    method: 'GET',
    path: '/exchange-rates',
    summary: 'List exchange rates',
    access: ['read', 'ExchangeRate'],
    query: exchangeRateQuery,
    reply: pageOf(exchangeRate),
    run: (tx, { query }) => listExchangeRates(tx, query),
  }),
  route({
    method: 'POST',
    path: '/exchange-rates',
    summary: 'Type in a rate, in place of any for that currency and day',
    access: ['create', 'ExchangeRate'],
    body: exchangeRateInput,
    reply: exchangeRate,
    status: 201,
    run: (tx, { body }) => typeRate(tx, body),
  }),
  route({
    method: 'DELETE',
    path: '/exchange-rates/:id',
    summary: 'Delete a rate; payments keep the rate at which they were made',
    access: ['delete', 'ExchangeRate'],
    params: idParams,
    run: (tx, { params }) => deleteRate(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/exchange-rates/current',
    summary: 'Get the rates in force',
    access: ['read', 'ExchangeRate'],
    reply: currentRates,
    scope: 'unrestricted',
    run: getCurrentRates,
  }),
  route({
    method: 'PUT',
    path: '/exchange-rates/settings',
    summary: 'Switch the daily fetch from the central bank on or off',
    access: ['update', 'ExchangeRate'],
    body: rateSettings,
    reply: currentRates,
    async run(tx, { body }) {
      await setFetchDaily(tx, body.fetchDaily);
      return getCurrentRates(tx);
    },
  }),
  route({
    method: 'POST',
    path: '/exchange-rates/fetch',
    summary: 'Fetch the central bank’s rates now',
    access: ['create', 'ExchangeRate'],
    reply: currentRates,
    async handle(context) {
      await fetchRates(context);
      return context.transaction(getCurrentRates);
    },
  }),
];
