import { fixedMessage } from '../../../shared/message';
import type { Answer, Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { checked } from '../../domains/channels/reselling/wire';
import { invalidAt, type Refusal } from '../../platform/refusal';
import { type Rejection, v1ErrorOf, v2ErrorOf } from './errors';
import { v1Caller, v1Envelope, v2Caller } from './requests';

/** How each generation of Viator's calls names its caller, and wraps its replies and its errors. */

export type Handler = (reseller: Reseller, input: unknown) => Promise<object> | object;

export interface Exchange {
  /** A key in the header comes first. */
  key: string | undefined;
  supplierId: string;
  answer: (reseller: Reseller) => Promise<object> | object;
  explain: (refusal: Refusal) => Answer;
}

export interface Call {
  /** How deep the items of its longest list lie. */
  depth: number;
  /** `body` is undefined if it is no JSON. */
  open: (body: unknown, now: Date) => Exchange;
}

const wrongRequestType = fixedMessage('wrong_request_type', {
  en: 'Is not the type of this call',
  tr: 'Bu çağrının türü değil',
});

export function v2(handle: Handler): Call {
  return {
    depth: 4,
    open: (body) => ({
      key: undefined,
      supplierId: v2Caller.safeParse(body).data?.supplierId ?? '',
      answer: (reseller) => handle(reseller, body),
      explain(refusal) {
        const [status, error] = v2ErrorOf(refusal);
        const { message, reason } = refusal;
        return { status, body: { error, message }, error: { code: error, reason } };
      },
    }),
  };
}

type Reject = (declined: Declined, travelDate: string | undefined) => Rejection;

/** Every answer has the status 200. `reject` words what is turned down without being an error. */
export function v1(name: string, handle: Handler, reject?: Reject): Call {
  function open(body: unknown, now: Date): Exchange {
    const caller = v1Caller.parse(body);
    const supplierId = caller.SupplierId ?? '';
    const wrap = (RequestStatus: object, fields?: object): object => ({
      responseType: `${name}Response`,
      data: {
        ApiKey: caller.ApiKey ?? '',
        ResellerId: caller.ResellerId ?? '',
        SupplierId: /^\d{1,15}$/.test(supplierId) ? Number(supplierId) : 0,
        ExternalReference: caller.ExternalReference ?? undefined,
        Timestamp: now.toISOString(),
        RequestStatus,
        ...fields,
      },
    });

    function explain(refusal: Refusal): Answer {
      const code = v1ErrorOf(refusal);
      if (!code && reject && refusal instanceof Declined) {
        const rejection = reject(refusal, caller.TravelDate ?? undefined);
        const fields = {
          BookingReference: caller.BookingReference,
          // The schema demands one even where there is no booking.
          SupplierConfirmationNumber: caller.SupplierConfirmationNumber ?? '',
          TransactionStatus: { Status: 'REJECTED', ...rejection },
        };
        const error = { code: rejection.RejectionReason, reason: refusal.reason };
        return { status: 200, body: wrap({ Status: 'SUCCESS' }, fields), error };
      }
      const Error = { ErrorCode: code ?? 'TGDS0026', ErrorMessage: refusal.message };
      const error = { code: Error.ErrorCode, reason: refusal.reason };
      return { status: 200, body: wrap({ Status: 'ERROR', Error }), error };
    }

    async function answer(reseller: Reseller): Promise<object> {
      const { requestType, data } = checked(v1Envelope, body);
      if (requestType !== `${name}Request`) throw invalidAt('requestType', wrongRequestType);
      return wrap({ Status: 'SUCCESS' }, await handle(reseller, data));
    }

    return { key: caller.ApiKey ?? undefined, supplierId, answer, explain };
  }
  return { depth: 3, open };
}
