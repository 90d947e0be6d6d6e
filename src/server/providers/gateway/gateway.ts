import type { Locale } from '../../../shared/language';
import type { Currency } from '../../../shared/money';
import type { WireReply, WireRequest } from '../outbound';

/** A charge, as its gateway knows it. */
export interface Order {
  id: string;
  total: number;
  currency: Currency;
  instalments: number;
  /** The token that `start` returned. */
  token: string | null;
  /** The bank's own reference, once the order is paid. */
  reference: string | null;
}

export function orderIdOf(chargeId: string): string {
  return chargeId.replaceAll('-', '');
}

export interface Purchase {
  locale: Locale;
  description: string;
  returnUrl: string;
  notifyUrl: string;
  buyer: { name: string; email: string | null; phone: string | null; address: string };
}

/** How the browser gets to the gateway's page: by posting `fields`, or else by a link. */
export interface Handover {
  url: string;
  fields?: Record<string, string>;
  token?: string;
}

/** What a genuine callback about this order says. */
export type Callback =
  | { says: 'PAID' | 'NOT_AUTHENTICATED' | 'ASK' }
  | { says: 'DECLINED'; answer: string };

export interface Paid {
  reference: string;
  lastDigits: string | null;
  isAuthenticated: boolean;
  /** What the card was charged: the order's total, and any instalment fee that the gateway added. */
  total: number;
}

/**
 * NOT_FOUND: no card has been charged so far. UNDECIDED: the bank has the payment, and is still
 * reviewing it. UNKNOWN: the bank has not reported a result.
 */
export type Outcome =
  | ({ is: 'PAID' } & Paid)
  | { is: 'NOT_FOUND' | 'VOIDED' }
  | { is: 'DECLINED' | 'MISMATCH' | 'UNDECIDED' | 'UNKNOWN'; answer: string };

/** After UNREACHABLE or NOT_SETTLED no money has moved, so the refund may be sent again. */
export type RefundOutcome =
  | { is: 'DONE'; reference: string | null; voided: boolean }
  | { is: 'DECLINED' | 'UNREACHABLE' | 'NOT_SETTLED' | 'UNKNOWN'; answer: string };

/** A method never throws because of what the gateway does: it returns the failure as its result. */
export interface Gateway {
  start: (order: Order, checkout: Purchase) => Promise<Handover | { answer: string }>;
  /**
   * Returns undefined for a callback that is forged, altered, about another order, or without a
   * result.
   */
  readCallback: (order: Order, fields: Record<string, string>) => Callback | undefined;
  status: (order: Order) => Promise<Outcome>;
  /** Voids the payment instead if all of it is returned before it is settled. */
  refund: (order: Order, refund: { id: string; total: number }) => Promise<RefundOutcome>;
  /** Tests the connection. Returns what is wrong, or null if it works. */
  test: () => Promise<string | null>;
}

export type Post = (url: string, request: WireRequest) => Promise<WireReply>;

export function inMajorUnits(amount: number): string {
  return (amount / 100).toFixed(2);
}

export function inMinorUnits(amount: string | number | undefined): number | undefined {
  return /^\d+(\.\d+)?$/.test(String(amount)) ? Math.round(Number(amount) * 100) : undefined;
}

/** A call that got no readable reply. */
export interface Silence {
  answer: string;
  mayHaveArrived: boolean;
}

export function silenceOf(reply: WireReply): Silence {
  return 'error' in reply
    ? { answer: reply.error, mayHaveArrived: reply.mayHaveArrived }
    : { answer: `HTTP ${reply.status}, not the gateway’s reply`, mayHaveArrived: true };
}

export function unansweredRefund({ answer, mayHaveArrived }: Silence): RefundOutcome {
  return { is: mayHaveArrived ? 'UNKNOWN' : 'UNREACHABLE', answer };
}
