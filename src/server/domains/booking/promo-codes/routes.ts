import { idParams, pageOf } from '../../../../shared/api';
import {
  codeSale,
  codeSaleQuery,
  codeTrial,
  codeTrialInput,
  promoCode,
  promoCodeFields,
  promoCodeInput,
  promoCodeItem,
  promoCodeQuery,
} from '../../../../shared/booking/promo-codes/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createPromoCode, deletePromoCode, updatePromoCode } from './edit';
import { findPromoCode, getPromoCode, listPromoCodes } from './queries';
import { listCodeSales } from './sales';
import { tryCode } from './try-code';

const routes = recordRoutes('/promo-codes', 'PromoCode', promoCode, getPromoCode);

export const promoCodeRoutes = [
  routes.list('List promo codes', promoCodeQuery, promoCodeItem, listPromoCodes),
  routes.create('Add a promo code; an admin’s is the platform’s', promoCodeFields, createPromoCode),
  routes.get('Get a promo code, with what it has sold'),
  routes.update('Edit a promo code; no reservation changes', promoCodeInput, updatePromoCode),
  routes.delete('Delete a promo code that no reservation has', deletePromoCode),
  historyRoute('/promo-codes', 'PromoCode', findPromoCode),
  route({
    method: 'GET',
    path: '/promo-codes/:id/reservations',
    summary: 'List the reservations that have a promo code',
    access: ['read', 'PromoCode'],
    params: idParams,
    query: codeSaleQuery,
    reply: pageOf(codeSale),
    async run(tx, { params, query }) {
      await findPromoCode(tx, params.id);
      return listCodeSales(tx, params.id, query);
    },
  }),
  route({
    method: 'POST',
    path: '/promo-code-trials',
    summary: 'Price a sale at the desk with a promo code, or say why the code does not apply',
    access: ['create', 'Reservation'],
    body: codeTrialInput,
    reply: codeTrial,
    run: (tx, { body }) => tryCode(tx, body),
  }),
];
