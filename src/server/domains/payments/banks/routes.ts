import { bank, bankFields, bankInput, bankQuery } from '../../../../shared/payments/banks/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { createBank, deleteBank, getBank, listBanks, updateBank } from './banks';

const routes = recordRoutes('/banks', 'Bank', bank, getBank);

export const bankRoutes = [
  routes.list('List banks', bankQuery, bank, listBanks),
  routes.create('Add a bank', bankFields, createBank),
  routes.get('Get a bank'),
  routes.update(
    'Edit a bank; the terminals of one that is not active take no payments',
    bankInput,
    updateBank,
  ),
  routes.delete('Delete a bank that nothing uses', deleteBank),
  historyRoute('/banks', 'Bank', getBank),
];
