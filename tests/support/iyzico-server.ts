import { createHmac, randomUUID } from 'node:crypto';
import { serveOnLoopback } from './loopback';

export const IYZICO_KEYS = { apiKey: 'iyzi-api-KEY', secretKey: 'iyzi-SECRET' };

const sign = (text) => createHmac('sha256', IYZICO_KEYS.secretKey).update(text).digest('hex');
const failure = (errorCode, errorMessage) => ({ status: 'failure', errorCode, errorMessage });

/** iyzico's checkout form on loopback. A test pays by setting `result` on the latest form. */
export async function startIyzico() {
  const state = { forms: [], isSettled: false, tamper: {} };
  const signed = (fields, ...names) => ({
    status: 'success',
    ...fields,
    signature: sign(names.map((name) => fields[name]).join(':')),
    ...state.tamper,
  });

  function answer(path, body) {
    const { conversationId } = body;
    if (path.endsWith('/installment')) return { status: 'success' };
    if (path.endsWith('/initialize/auth/ecom')) {
      const needed = [
        'id',
        'name',
        'surname',
        'email',
        'identityNumber',
        'registrationAddress',
        'city',
        'country',
        'ip',
      ];
      if (needed.some((name) => !body.buyer[name]) || body.basketItems[0].price !== body.price)
        return failure('11', 'Geçersiz istek');
      const token = randomUUID();
      state.forms.push({ ...body, token, paymentId: String(state.forms.length + 1), refunded: 0 });
      return signed(
        { conversationId, token, paymentPageUrl: `${server.url}/page?token=${token}` },
        'conversationId',
        'token',
      );
    }
    const form = state.forms.find(
      ({ token, paymentId }) => token === body.token || paymentId === body.paymentId,
    );
    if (!form?.result) return failure('5122', 'Ödeme bilgisi bulunamadı');
    const { paymentId, currency, basketId, token } = form;
    if (path.endsWith('/detail')) {
      const fields = {
        paymentStatus: 'SUCCESS',
        fraudStatus: 1,
        mdStatus: form.forceThreeDS === 1 ? 1 : 0,
        paymentId,
        currency,
        basketId,
        conversationId,
        token,
        price: Number(form.price),
        paidPrice: Number(form.paidPrice),
        ...form.result,
      };
      return signed(
        fields,
        'paymentStatus',
        'paymentId',
        'currency',
        'basketId',
        'conversationId',
        'paidPrice',
        'price',
        'token',
      );
    }
    if (path === '/payment/cancel') {
      if (state.isSettled) return failure('5088', 'İptal edilemez');
      form.isCancelled = true;
      return { status: 'success' };
    }
    if (form.refunded + Number(body.price) > Number(form.result.paidPrice ?? form.paidPrice))
      return failure('5093', 'Tutar aşıldı');
    form.refunded += Number(body.price);
    return signed(
      { paymentId, price: Number(body.price), currency, conversationId },
      'paymentId',
      'price',
      'currency',
      'conversationId',
    );
  }

  const server = await serveOnLoopback(({ url, headers }, text) => {
    if (!headers['user-agent']) return [403, 'Forbidden'];
    const random = headers['x-iyzi-rnd'];
    const expected = `apiKey:${IYZICO_KEYS.apiKey}&randomKey:${random}&signature:${sign(random + url + text)}`;
    const isGenuine =
      headers.authorization === `IYZWSv2 ${Buffer.from(expected).toString('base64')}`;
    return [200, isGenuine ? answer(url, JSON.parse(text)) : failure('1000', 'Geçersiz imza')];
  });
  return Object.assign(state, server);
}
