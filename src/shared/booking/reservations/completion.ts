import type { CONFIRMATIONS } from '../../offer/products/booking-rules';

interface Circumstances {
  /** A storefront's guest has neither paid nor opened the mailed link, so may be anyone. */
  isUnchecked?: boolean;
  /** The guests have been taken along already, so there is nothing left to ask. */
  isWalkUp?: boolean;
  /** The supplier agreed to the sale before it used Kervan. */
  isImported?: boolean;
  /** A manager has promised the seats, and a request would lapse sooner than the option. */
  isOption?: boolean;
}

/** The one answer to "is this hold confirmed at once, or must the supplier be asked?" */
export function completionOf(
  { confirmation }: { confirmation: (typeof CONFIRMATIONS)[number] },
  { isUnchecked, isWalkUp, isImported, isOption }: Circumstances = {},
): 'confirm' | 'request' {
  return isWalkUp || isImported || isOption || (confirmation === 'INSTANT' && !isUnchecked)
    ? 'confirm'
    : 'request';
}
