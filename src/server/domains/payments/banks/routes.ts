import { idParams, pageOf } from '../../../../shared/api';
import { bank, bankFields, bankInput, bankQuery } from '../../../../shared/payments/banks/schemas';
import { historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createBank, deleteBank, updateBank } from './edit-bank';
import { getBank, listBanks } from './queries';

export const bankRoutes = [
  route({
    method: 'GET',
    path: '/banks',
    summary: 'List banks',
    access: ['read', 'Bank'],
    query: bankQuery,
    reply: pageOf(bank),
    run: (tx, { query }) => listBanks(tx, query),
  }),
  route({
    method: 'POST',
    path: '/banks',
    summary: 'Add a bank',
    access: ['create', 'Bank'],
    body: bankFields,
    reply: bank,
    status: 201,
    run: async (tx, { body }) => getBank(tx, await createBank(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/banks/:id',
    summary: 'Get a bank',
    access: ['read', 'Bank'],
    params: idParams,
    reply: bank,
    run: (tx, { params }) => getBank(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/banks/:id',
    summary: 'Edit a bank; the terminals of one that is not active take no payments',
    access: ['update', 'Bank'],
    params: idParams,
    body: bankInput,
    reply: bank,
    async run(tx, { params, body }) {
      await updateBank(tx, params.id, body);
      return getBank(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/banks/:id',
    summary: 'Delete a bank that nothing uses',
    access: ['delete', 'Bank'],
    params: idParams,
    run: (tx, { params }) => deleteBank(tx, params.id),
  }),
  historyRoute('/banks', 'Bank', getBank),
];
