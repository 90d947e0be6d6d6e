import { monthPosted } from './domains/accounting/ledger/domain-events';
import { followPayee } from './domains/accounting/payouts/take-out';
import { openStatement } from './domains/accounting/statements/open';
import {
  billChanged,
  moneyHandled,
  partnersGuestCame,
  reservationChanged,
  tripsChanging,
} from './domains/booking/reservations/domain-events';
import { timeZoneChanging } from './domains/catalogue/destinations/domain-events';
import { mediaChanged } from './domains/catalogue/media/domain-events';
import { ownPlaceEdited } from './domains/catalogue/places/domain-events';
import { returnToAccount } from './domains/channels/agent-accounts/matches';
import {
  notifyOfCheckIn,
  notifyOfKeptSeats,
  notifyOfMedia,
  notifyOfProduct,
  notifyOfReservation,
  notifyOfResourceRoom,
  readWebhooksAhead,
} from './domains/channels/partners/notify-partners';
import { refillOwnersSets, refillSets } from './domains/channels/product-sets/refill';
import {
  offerAddedSeats,
  offerFreedSeats,
  offerReturnedSeats,
} from './domains/channels/waiting-lists/follow-seats';
import { websiteChanged } from './domains/channels/websites/domain-events';
import { marketplaceChanged } from './domains/offer/listings/domain-events';
import { followEdit, followMedia, followPlace } from './domains/offer/listings/follow-edits';
import {
  changeExpected,
  descriptionSaved,
  productChanged,
} from './domains/offer/products/domain-events';
import { moveProductsToZone } from './domains/offer/products/time-zone';
import { keptSeatsChanged } from './domains/offer/quota/domain-events';
import { followRuns } from './domains/operations/crew/links';
import { noteRemovals } from './domains/operations/crew/taken-off';
import {
  publishedRunsChanged,
  publishedRunsRemoving,
} from './domains/operations/runs/domain-events';
import { resourceRoomChanged } from './domains/offer/resources/domain-events';
import { fileChangedRuns } from './domains/operations/uetds/file-runs';
import { keepTripsUnderWay, noteWhoSetOut } from './domains/operations/uetds/set-out';
import { followMoney } from './domains/payments/cash/take-cash';
import { refundWhatIsDue } from './domains/payments/transactions/queue-refunds';
import { payeeChanged } from './domains/suppliers/organizations/domain-events';
import { type Listener, on } from './platform/domain-events';

/** Every place where a domain sets off work in a higher one. An event's listeners run in this order. */
export const listeners: Listener[] = [
  on(timeZoneChanging, moveProductsToZone),
  on(mediaChanged, notifyOfMedia),
  on(mediaChanged, followMedia),
  on(ownPlaceEdited, followPlace),
  on(descriptionSaved, followEdit),
  on(changeExpected, readWebhooksAhead),
  on(productChanged, notifyOfProduct),
  on(productChanged, offerAddedSeats),
  on(keptSeatsChanged, notifyOfKeptSeats),
  on(keptSeatsChanged, offerFreedSeats),
  on(marketplaceChanged, (tx) => tx.enqueue(refillSets, null)),
  on(websiteChanged, refillOwnersSets),
  on(monthPosted, openStatement),
  on(payeeChanged, followPayee),
  on(reservationChanged, async (tx, change) => {
    // These share one round trip.
    await Promise.all([notifyOfReservation(tx, change), offerReturnedSeats(tx, change)]);
  }),
  on(tripsChanging, noteWhoSetOut),
  on(partnersGuestCame, notifyOfCheckIn),
  on(resourceRoomChanged, notifyOfResourceRoom),
  on(resourceRoomChanged, offerFreedSeats),
  on(billChanged, refundWhatIsDue),
  on(billChanged, returnToAccount),
  on(moneyHandled, followMoney),
  on(publishedRunsRemoving, keepTripsUnderWay),
  on(publishedRunsChanged, followRuns),
  on(publishedRunsChanged, noteRemovals),
  on(publishedRunsChanged, fileChangedRuns),
];
