import { nestpayBank } from '../../src/server/demo/bank/nestpay-bank';
import { serveOnLoopback } from './loopback';

export const MERCHANT = {
  clientId: '700100',
  apiUser: 'api-user',
  apiPassword: 'api-pass-ŞİFRE',
  storeKey: 'store|key\\SECRET',
};

/**
 * NestPay's XML API on loopback, with the hosted page as functions. `fault(xml)` may give 'drop' (the
 * call is lost), 'mute' (it is carried out, and the reply is lost) or a reply of its own.
 */
export async function startNestpay(clock) {
  const state = { orders: new Map(), calls: [], fault: undefined };
  const bank = nestpayBank([MERCHANT], state.orders, clock);
  const server = await serveOnLoopback(async ({ headers }, text) => {
    if (!headers['user-agent']) return [403, 'Forbidden'];
    const xml = new URLSearchParams(text).get('DATA');
    state.calls.push(/<Type>(\w+)/.exec(xml)?.[1] ?? 'Query');
    const fault = await state.fault?.(xml);
    if (fault === 'drop') return 'drop';
    const reply = fault && fault !== 'mute' ? fault : await bank.answer(xml);
    return fault === 'mute' ? 'drop' : [200, reply];
  });
  return Object.assign(state, bank, server);
}

export const DECLINED_XML =
  '<CC5Response><Response>Declined</Response><ProcReturnCode>05</ProcReturnCode><ErrMsg>Red</ErrMsg></CC5Response>';
