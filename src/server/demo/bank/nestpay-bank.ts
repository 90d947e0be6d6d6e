import { randomUUID } from 'node:crypto';
import type { Clock } from '../../platform/clock';
import { elementsIn, textsIn, writeXml, type XmlFields } from '../../platform/xml';
import { inMinorUnits } from '../../providers/gateway/gateway';
import { nestpayHash } from '../../providers/gateway/nestpay-hash';

/** The far end of NestPay, for the demo and the tests. It takes no card numbers and moves no money. */

export interface Merchant {
  clientId: string;
  storeKey: string;
  apiUser: string;
  apiPassword: string;
}

export interface BankOrder {
  clientId: string;
  amount: number;
  currency: string;
  state: 'C' | 'D' | 'V' | 'PN';
  mdStatus: string;
  /** It is settled once this day is over. */
  day: string;
  refunded: number;
}

export interface OrderBook {
  get: (id: string) => Promise<BankOrder | undefined> | BankOrder | undefined;
  set: (id: string, order: BankOrder) => unknown;
}

type Fields = Record<string, string>;

export interface NestpayBank {
  /** Whether the hosted page would open for this request. */
  accepts: (request: Fields) => boolean;
  /** The guest's card is approved or declined. Gives the signed form that the browser takes back. */
  decide: (
    request: Fields,
    isApproved: boolean,
    mdStatus?: string,
  ) => Promise<{ url: string; fields: Fields }>;
  /** The XML API. */
  answer: (xml: string) => Promise<string>;
}

const APPROVED = { Response: 'Approved', ProcReturnCode: '00' };

function refusal(ErrMsg: string, ERRORCODE = ''): XmlFields {
  return { Response: 'Error', ProcReturnCode: '99', ErrMsg, Extra: { ERRORCODE } };
}

function statusOf(id: string, order: BankOrder | undefined): XmlFields {
  if (!order)
    return {
      Response: 'Declined',
      ProcReturnCode: '99',
      ErrMsg: `No record found for ${id}`,
      Extra: { ORDERSTATUS: 'ORD_ID:\tCHARGE_TYPE_CD:' },
    };
  const Extra = {
    CHARGE_TYPE_CD: 'S',
    ORIG_TRANS_AMT: String(order.amount),
    TRANS_STAT: order.state,
    MDSTATUS: order.mdStatus,
    PAN: '9990 01** **** 0000',
  };
  return {
    ...APPROVED,
    OrderId: id,
    TransId: `DEMO${id.slice(0, 8)}`,
    ErrMsg: `Record(s) found for ${id}`,
    Extra,
  };
}

export function nestpayBank(merchants: Merchant[], orders: OrderBook, clock: Clock): NestpayBank {
  const today = (): string => clock.now().toISOString().slice(0, 10);
  const keyOf = ({ clientid }: Fields): string | undefined =>
    merchants.find(({ clientId }) => clientId === clientid)?.storeKey;

  async function operate(asked: Record<string, string | undefined>): Promise<XmlFields> {
    const { Name, Password, ClientId, OrderId: id = '', Type } = asked;
    if (
      !merchants.some(
        ({ clientId, apiUser, apiPassword }) =>
          clientId === ClientId && apiUser === Name && apiPassword === Password,
      )
    )
      return refusal('The user could not be authenticated.');
    const stored = await orders.get(id);
    const order = stored?.clientId === ClientId ? stored : undefined;
    if (asked.ORDERSTATUS === 'QUERY') return statusOf(id, order);
    if (order?.state !== 'C') return refusal('There is no sale to void or refund.', 'CORE-2008');

    const isSettled = order.day < today();
    const refunded = order.refunded + (inMinorUnits(asked.Total) ?? Infinity);
    if (Type === 'Void' && isSettled) return refusal('There is no sale to void.', 'CORE-2008');
    if (Type !== 'Void') {
      if (!isSettled) return refusal('The sale is not settled yet.', 'CORE-2508');
      if (Type !== 'Credit' || asked.Currency !== order.currency || refunded > order.amount)
        return refusal('The refund is more than the sale.');
    }
    await orders.set(id, Type === 'Void' ? { ...order, state: 'V' } : { ...order, refunded });
    return { ...APPROVED, OrderId: id, TransId: `DEMO${randomUUID().slice(0, 8)}` };
  }

  return {
    accepts(request) {
      const key = keyOf(request);
      return (
        key !== undefined &&
        request.hashAlgorithm === 'ver3' &&
        request.storetype === '3d_pay_hosting' &&
        request.hash === nestpayHash(request, key)
      );
    },

    async decide({ hash, ...request }, isApproved, mdStatus = '1') {
      const { oid = '', clientid = '', currency = '', okUrl = '', failUrl = '' } = request;
      // As at a real bank, an order is paid once.
      const earlier = await orders.get(oid);
      const isOpen = !earlier || earlier.state === 'D';
      const isPaid = isApproved && isOpen;
      if (isOpen)
        await orders.set(oid, {
          clientId: clientid,
          amount: inMinorUnits(request.amount) ?? 0,
          currency,
          state: isPaid ? 'C' : 'D',
          mdStatus,
          day: today(),
          refunded: 0,
        });
      const result = isPaid
        ? { ...APPROVED, ErrMsg: '' }
        : {
            Response: 'Declined',
            ProcReturnCode: '51',
            ErrMsg: 'Limit yetersiz, işlem onaylanmadı',
          };
      const fields = { ...request, ...result, mdStatus, rnd: randomUUID(), encoding: 'ISO-8859-9' };
      return {
        url: isPaid ? okUrl : failUrl,
        fields: { ...fields, HASH: nestpayHash(fields, keyOf(request) ?? '') },
      };
    },

    async answer(xml) {
      const [root] = elementsIn(xml, 'CC5Request');
      return `<?xml version="1.0" encoding="ISO-8859-9"?>${writeXml({ CC5Response: root ? await operate(textsIn(root)) : refusal('Not a request.') })}`;
    },
  };
}
