import type { ConnectionRow } from '../../../schema/partners';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';

/** Where a reservation is placed, with what that channel knows about its buyer. */
export type Origin = { channel: 'DESK' } | StorefrontOrigin | PartnerOrigin;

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

type OriginColumns = Pick<ReservationRow, 'channel' | 'buyer' | 'partnerId' | 'partnerUuid'> &
  Partial<ReservationRow>;

export function originColumns(origin: Origin): OriginColumns {
  const { channel } = origin;
  if (origin.channel !== 'PARTNER') {
    const visit = 'visit' in origin ? origin.visit : undefined;
    return { channel, buyer: 'GUEST', partnerId: null, partnerUuid: null, ...visit };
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
