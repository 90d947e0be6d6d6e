import { randomUUID } from 'node:crypto';
import { decodeText, BANK_ENCODINGS } from '../../platform/decode';
import { isSameSecret } from '../../platform/signed';
import { elementsIn, textsIn, writeXml, type XmlFields } from '../../platform/xml';
import {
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
import { CURRENCY_CODES, nestpayHash } from './nestpay-hash';

export interface NestpaySettings {
  pageUrl: string;
  apiUrl: string;
  clientId: string;
  apiUser: string;
  apiPassword: string;
  storeKey: string;
}

type Texts = Record<string, string | undefined>;
type Reply = { texts: Texts } | Silence;

const NOT_SETTLED = 'CORE-2508';

function answerOf({ ProcReturnCode, ERRORCODE, ErrorCode, ErrMsg, mdErrorMsg }: Texts): string {
  return [ERRORCODE || ErrorCode || ProcReturnCode, ErrMsg || mdErrorMsg].filter(Boolean).join(' ');
}

function isApproved({ Response, ProcReturnCode }: Texts): boolean {
  return Response === 'Approved' && ProcReturnCode === '00';
}

/** An unknown order is declined with an empty status. Wrong credentials get no status at all. */
function isUnknownOrder(texts: Texts): boolean {
  return !isApproved(texts) && !texts.TRANS_STAT && /^ORD_ID:(\s|$)/.test(texts.ORDERSTATUS ?? '');
}

function outcomeOf(order: Order, texts: Texts): Outcome {
  const { TRANS_STAT: state = '', ORIG_TRANS_AMT: amount, MDSTATUS, PAN = '' } = texts;
  if (isUnknownOrder(texts)) return { is: 'NOT_FOUND' };
  if (['V', 'CNCL'].includes(state)) return { is: 'VOIDED' };
  if (['D', 'ERR'].includes(state)) return { is: 'DECLINED', answer: texts.PROC_RET_CD ?? state };
  if (!isApproved(texts) || !['A', 'C', 'S'].includes(state))
    return { is: state ? 'UNDECIDED' : 'UNKNOWN', answer: state || answerOf(texts) };
  if (texts.OrderId !== order.id || texts.CHARGE_TYPE_CD !== 'S' || Number(amount) !== order.total)
    return { is: 'MISMATCH', answer: `${texts.CHARGE_TYPE_CD} ${inMajorUnits(Number(amount))}` };
  return {
    is: 'PAID',
    reference: texts.TransId ?? '',
    lastDigits: /\d{4}$/.exec(PAN)?.[0] ?? null,
    isAuthenticated: !MDSTATUS || MDSTATUS === '1',
    total: order.total,
  };
}

export function nestpayGateway(settings: NestpaySettings, post: Post): Gateway {
  const { clientId, storeKey } = settings;

  async function call(OrderId: string, more: XmlFields): Promise<Reply> {
    const xml = writeXml({
      CC5Request: {
        Name: settings.apiUser,
        Password: settings.apiPassword,
        ClientId: clientId,
        OrderId,
        ...more,
      },
    });
    const reply = await post(settings.apiUrl, {
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: String(
        new URLSearchParams({ DATA: `<?xml version="1.0" encoding="ISO-8859-9"?>${xml}` }),
      ),
    });
    const [root] =
      'bytes' in reply ? elementsIn(decodeText(reply.bytes, BANK_ENCODINGS), 'CC5Response') : [];
    const texts = root && textsIn(root);
    return texts?.Response ? { texts } : silenceOf(reply);
  }
  const query = (orderId: string): Promise<Reply> =>
    call(orderId, { Extra: { ORDERSTATUS: 'QUERY' } });

  return {
    start(order, { locale, returnUrl, notifyUrl }) {
      // No text that a guest typed is signed, so a guest cannot make a signed request look like a
      // result.
      const fields = {
        clientid: clientId,
        oid: order.id,
        rnd: randomUUID(),
        storetype: '3d_pay_hosting',
        hashAlgorithm: 'ver3',
        TranType: 'Auth',
        amount: inMajorUnits(order.total),
        currency: CURRENCY_CODES[order.currency],
        taksit: order.instalments > 1 ? String(order.instalments) : '',
        okUrl: returnUrl,
        failUrl: returnUrl,
        callbackUrl: notifyUrl,
        lang: locale === 'TR' ? 'tr' : 'en',
      };
      return Promise.resolve({
        url: settings.pageUrl,
        fields: { ...fields, hash: nestpayHash(fields, storeKey) },
      });
    },

    readCallback(order, fields) {
      const hash = Object.entries(fields).find(([name]) => name.toLowerCase() === 'hash')?.[1];
      const isGenuine =
        isSameSecret(hash ?? '', nestpayHash(fields, storeKey)) &&
        fields.clientid === clientId &&
        fields.oid === order.id &&
        inMinorUnits(fields.amount) === order.total &&
        fields.currency === CURRENCY_CODES[order.currency];
      // Kervan's own signed request would pass those checks too, so a callback must also carry a
      // result.
      if (!isGenuine || !(fields.Response || fields.mdStatus || fields.ErrorCode)) return undefined;
      if (isApproved(fields))
        return { says: fields.mdStatus === '1' ? 'PAID' : 'NOT_AUTHENTICATED' };
      return !fields.Response && fields.mdStatus === '1'
        ? { says: 'ASK' }
        : { says: 'DECLINED', answer: answerOf(fields) };
    },

    async status(order) {
      const reply = await query(order.id);
      return 'texts' in reply
        ? outcomeOf(order, reply.texts)
        : { is: 'UNKNOWN', answer: reply.answer };
    },

    async refund(order, { total }) {
      const credit = await call(order.id, {
        Type: 'Credit',
        Total: inMajorUnits(total),
        Currency: CURRENCY_CODES[order.currency],
      });
      const isEarly = 'texts' in credit && credit.texts.ERRORCODE === NOT_SETTLED;
      if (isEarly && total < order.total)
        return { is: 'NOT_SETTLED', answer: answerOf(credit.texts) };
      const reply = isEarly ? await call(order.id, { Type: 'Void' }) : credit;
      if (!('texts' in reply)) return unansweredRefund(reply);
      return isApproved(reply.texts)
        ? { is: 'DONE', reference: reply.texts.TransId ?? null, voided: isEarly }
        : { is: 'DECLINED', answer: answerOf(reply.texts) };
    },

    async test() {
      const reply = await query(randomUUID().replaceAll('-', ''));
      if (!('texts' in reply)) return reply.answer;
      return isUnknownOrder(reply.texts) ? null : answerOf(reply.texts);
    },
  };
}
