import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { isSameSecret } from '../../platform/signed';
import {
  type Purchase,
  type Gateway,
  inMajorUnits,
  inMinorUnits,
  type Order,
  type Outcome,
  type Post,
  type Silence,
  silenceOf,
  unansweredRefund,
} from './gateway';

export interface IyzicoSettings {
  apiUrl: string;
  apiKey: string;
  secretKey: string;
}

const text = z.union([z.string(), z.number()]).transform(String).optional().catch(undefined);
const replyShape = z.object({
  status: z.enum(['success', 'failure']),
  errorCode: text,
  errorMessage: text,
  signature: text,
  conversationId: text,
  token: text,
  paymentPageUrl: text,
  paymentStatus: text,
  paymentId: text,
  basketId: text,
  currency: text,
  price: text,
  paidPrice: text,
  fraudStatus: text,
  mdStatus: text,
  lastFourDigits: text,
});
type Body = z.output<typeof replyShape>;

/** No payment has been made with this token. */
const NO_PAYMENT = '5122';
/**
 * The guest is at the bank's 3-D Secure page, or has left it. No money has been taken, and the
 * payment may stay in this state forever.
 */
const AT_THREE_DS = ['INIT_THREEDS', 'CALLBACK_THREEDS'];
/** The values of `fraudStatus` that mean approved at once, and approved after a review. */
const PASSED_FRAUD_CHECK = ['1', '2'];

/** iyzico insists on an identity number and an address, which Kervan does not ask a guest for. */
const NOT_GIVEN = {
  identityNumber: '11111111111',
  address: 'Not given',
  city: 'Not given',
  country: 'Turkey',
  email: 'guest@example.com',
};

export function iyzicoSignature(secretKey: string, message: string): string {
  return createHmac('sha256', secretKey).update(message).digest('hex');
}

function answerOf({ errorCode, errorMessage }: Body): string {
  return [errorCode, errorMessage].filter(Boolean).join(' ');
}

function checkoutOf(order: Order, { locale, description, returnUrl, buyer }: Purchase): object {
  const price = inMajorUnits(order.total);
  const { identityNumber, address, city, country } = NOT_GIVEN;
  const [name = '-', ...rest] = buyer.name.split(' ');
  return {
    locale: locale === 'TR' ? 'tr' : 'en',
    price,
    paidPrice: price,
    currency: order.currency,
    basketId: order.id,
    paymentGroup: 'PRODUCT',
    callbackUrl: returnUrl,
    forceThreeDS: 1,
    enabledInstallments: [order.instalments],
    buyer: {
      id: order.id,
      name,
      surname: rest.join(' ') || name,
      email: buyer.email ?? NOT_GIVEN.email,
      gsmNumber: buyer.phone ?? undefined,
      identityNumber,
      registrationAddress: address,
      city,
      country,
      ip: buyer.address.split('/')[0],
    },
    billingAddress: { contactName: buyer.name, address, city, country },
    basketItems: [
      { id: order.id, name: description, category1: 'Travel', itemType: 'VIRTUAL', price },
    ],
  };
}

export function iyzicoGateway({ apiUrl, apiKey, secretKey }: IyzicoSettings, post: Post): Gateway {
  async function call(
    path: string,
    conversationId: string,
    fields: object,
  ): Promise<Body | Silence> {
    const [random, body] = [randomUUID(), JSON.stringify({ conversationId, ...fields })];
    const credentials = `apiKey:${apiKey}&randomKey:${random}&signature:${iyzicoSignature(secretKey, random + path + body)}`;
    const reply = await post(apiUrl.replace(/\/+$/, '') + path, {
      body,
      headers: {
        'content-type': 'application/json',
        'x-iyzi-rnd': random,
        authorization: `IYZWSv2 ${Buffer.from(credentials).toString('base64')}`,
      },
    });
    try {
      return 'bytes' in reply && reply.status < 500
        ? replyShape.parse(JSON.parse(reply.bytes.toString()))
        : silenceOf(reply);
    } catch {
      return silenceOf(reply);
    }
  }

  /** Prices are signed without trailing zeros. */
  function isSigned(body: Body, names: (keyof Body)[]): boolean {
    const values = names.map((name) => (/price/i.test(name) ? Number(body[name]) : body[name]));
    return isSameSecret(body.signature ?? '', iyzicoSignature(secretKey, values.join(':')));
  }

  function outcomeOf(order: Order, body: Body): Outcome {
    if (body.errorCode === NO_PAYMENT || AT_THREE_DS.includes(body.paymentStatus ?? ''))
      return { is: 'NOT_FOUND' };
    if (body.paymentStatus === 'FAILURE' || body.fraudStatus === '-1')
      return { is: 'DECLINED', answer: answerOf(body) };
    if (
      body.status !== 'success' ||
      body.paymentStatus !== 'SUCCESS' ||
      !PASSED_FRAUD_CHECK.includes(body.fraudStatus ?? '')
    )
      return {
        is: body.paymentStatus ? 'UNDECIDED' : 'UNKNOWN',
        answer: answerOf(body) || `${body.paymentStatus}, fraudStatus ${body.fraudStatus}`,
      };
    if (
      !isSigned(body, [
        'paymentStatus',
        'paymentId',
        'currency',
        'basketId',
        'conversationId',
        'paidPrice',
        'price',
        'token',
      ])
    )
      return { is: 'UNKNOWN', answer: 'The reply’s signature is wrong' };
    const total = inMinorUnits(body.paidPrice) ?? 0;
    const matches =
      body.basketId === order.id &&
      body.currency === order.currency &&
      inMinorUnits(body.price) === order.total &&
      total >= order.total;
    if (!matches) return { is: 'MISMATCH', answer: `${body.paidPrice} ${body.currency}` };
    return {
      is: 'PAID',
      reference: body.paymentId ?? '',
      lastDigits: body.lastFourDigits ?? null,
      // The form requires 3-D Secure, but also accepts half-secure results. Some replies have no
      // `mdStatus`.
      isAuthenticated: (body.mdStatus ?? '1') === '1',
      total,
    };
  }

  return {
    async start(order, checkout) {
      const body = await call(
        '/payment/iyzipos/checkoutform/initialize/auth/ecom',
        order.id,
        checkoutOf(order, checkout),
      );
      if ('answer' in body) return body;
      const { token, paymentPageUrl: url = '' } = body;
      if (body.status !== 'success') return { answer: answerOf(body) };
      return /^https?:\/\//.test(url) &&
        URL.canParse(url) &&
        isSigned(body, ['conversationId', 'token'])
        ? { url, token }
        : { answer: 'The reply’s signature is wrong' };
    },

    readCallback: ({ token }, fields) =>
      token && isSameSecret(fields.token ?? '', token) ? { says: 'ASK' } : undefined,

    async status(order) {
      // An order with no token never had a payment page, so no guest can have paid it.
      if (!order.token) return { is: 'NOT_FOUND' };
      const body = await call('/payment/iyzipos/checkoutform/auth/ecom/detail', order.id, {
        token: order.token,
      });
      return 'answer' in body ? { is: 'UNKNOWN', answer: body.answer } : outcomeOf(order, body);
    },

    async refund({ reference: paymentId, total: paid, currency }, { id, total }) {
      const cancel = total === paid ? await call('/payment/cancel', id, { paymentId }) : undefined;
      if (cancel && 'answer' in cancel) return unansweredRefund(cancel);
      if (cancel?.status === 'success') return { is: 'DONE', reference: paymentId, voided: true };
      const body = await call('/v2/payment/refund', id, {
        paymentId,
        currency,
        price: inMajorUnits(total),
      });
      if ('answer' in body) return unansweredRefund(body);
      if (body.status !== 'success') return { is: 'DECLINED', answer: answerOf(body) };
      return isSigned(body, ['paymentId', 'price', 'currency', 'conversationId'])
        ? { is: 'DONE', reference: paymentId, voided: false }
        : { is: 'UNKNOWN', answer: 'The reply’s signature is wrong' };
    },

    async test() {
      const body = await call('/payment/iyzipos/installment', randomUUID(), { price: '1.0' });
      if ('answer' in body) return body.answer;
      return body.status === 'success' ? null : answerOf(body);
    },
  };
}
