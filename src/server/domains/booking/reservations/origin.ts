import type { Currency } from '../../../../shared/money';
import type { PlannedSeats } from '../../../../shared/offer/quota/room';
import type { ResourceClaim, Span } from '../../../../shared/offer/resources/fleet';
import type { ConnectionRow } from '../../../schema/partners';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';

/** Where a reservation is placed, with what that channel knows about its buyer. */
export type Origin = (DeskOrigin | StorefrontOrigin | PartnerOrigin) & Previewed;

export interface Previewed {
  /** For an import's preview: the seats that its earlier rows took, and gave back when they were rolled back. */
  previewedIn?: PlannedSeats;
  /** Likewise, what they claimed of resources during a span. */
  previewedClaims?: (span: Span) => ResourceClaim[];
}

interface DeskOrigin {
  channel: 'DESK';
  imported?: ImportedSale;
}

/** A sale that the supplier made before it used Kervan. */
export interface ImportedSale {
  /** The supplier's own number for it. */
  reference: string;
  key: string;
  bookedAt?: Date;
  /** Of the agreed price, which is the input's `priceOverride`. */
  currency?: Currency;
}

interface StorefrontOrigin {
  channel: 'WEBSITE' | 'MARKETPLACE';
  /** `visitor` and `network` are keyed hashes, by which the holds of one browser and one network are counted. */
  visit?: { websiteId: string; visitor: string; network: string };
}

export interface PartnerOrigin {
  channel: 'PARTNER';
  connection: ConnectionRow;
  /** The reseller's own ids and details, which are kept to be given back to it. */
  reference?: string | null;
  uuid?: string;
  requestHash?: string;
  contact?: ReservationRow['partnerContact'];
  /** In the order of the party. */
  guests?: Pick<GuestRow, 'partnerUuid' | 'partnerReference'>[];
  holdMinutes?: number;
  /** A hold that replaces another is the same booking to its reseller, so its time counts from the first one's start. */
  heldSince?: Date;
}

export function partnerIn(origin: Origin): PartnerOrigin | undefined {
  return origin.channel === 'PARTNER' ? origin : undefined;
}

export function importedIn(origin: Origin): ImportedSale | undefined {
  return origin.channel === 'DESK' ? origin.imported : undefined;
}

type OriginColumns = Pick<ReservationRow, 'channel' | 'buyer' | 'partnerId' | 'partnerUuid'> &
  Partial<ReservationRow>;

export function originColumns(origin: Origin): OriginColumns {
  const { channel } = origin;
  if (origin.channel !== 'PARTNER') {
    const visit = 'visit' in origin ? origin.visit : undefined;
    const imported = importedIn(origin);
    const own = imported && { partnerReference: imported.reference, importKey: imported.key };
    return { channel, buyer: 'GUEST', partnerId: null, partnerUuid: null, ...visit, ...own };
  }
  return {
    channel,
    buyer: 'PARTNER',
    partnerId: origin.connection.partnerId,
    partnerUuid: origin.uuid ?? null,
    partnerReference: origin.reference,
    partnerRequestHash: origin.requestHash,
    partnerContact: origin.contact,
  };
}
