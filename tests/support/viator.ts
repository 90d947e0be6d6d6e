import { apiClient } from './client';

const REQUEST_TYPES = {
  tourlist: 'TourListRequest',
  booking: 'BookingRequest',
  'booking-amendment': 'BookingAmendmentRequest',
  'booking-cancellation': 'BookingCancellationRequest',
  redemption: 'RedemptionRequest',
};

let count = 600_000_000;

/** Viator's end of a connection. */
export function viatorOf({ url }, { supplierId, key }) {
  const send = (path, options) =>
    apiClient(url).send('POST', `/${path}`, { ...options, prefix: '/viator' });
  return {
    send,
    /** Gives the reply, whatever its status. */
    v2: (path, body) =>
      send(`v2/${path}`, { body: { supplierId, ...body }, headers: { 'x-api-key': key } }),
    /** Gives the reply's `data`. */
    async v1(path, data = {}) {
      const caller = { ApiKey: key, ResellerId: '1000', SupplierId: supplierId };
      const reply = await send(path, {
        body: {
          requestType: REQUEST_TYPES[path],
          data: { ...caller, Timestamp: '2027-03-01T09:00:00.000Z', ...data },
        },
      });
      if (reply.status !== 200) throw new Error(`${path} gave ${reply.status}`);
      return reply.body.data;
    },
  };
}

/** `viatorTickets({ ADULT: 2 })`. Units need their number of travellers. */
export function viatorTickets(counts, travellers?) {
  const tickets = Object.entries(counts).map(([type, quantity]) => ({ type, quantity }));
  const totalTravelers = travellers ?? tickets.reduce((sum, { quantity }) => sum + quantity, 0);
  return { tickets, totalTravelers };
}

/** The `data` of a booking with a new reference: two adults on 14 May at 06:00, unless `fields` say otherwise. */
export function viatorBooking(
  { id, packageId },
  { bands = ['Adult', 'Adult'], time = '06:00', ...fields } = {},
) {
  return {
    BookingReference: String(++count),
    TravelDate: '2027-05-14',
    SupplierProductCode: id,
    TourOptions: {
      SupplierOptionCode: packageId,
      ...(time && { TourDepartureTime: `${time}:00` }),
    },
    Traveller: bands.map((AgeBand, index) => ({
      TravellerIdentifier: String(index + 1),
      GivenName: ['Noor', 'Sami', 'Lina', 'Omar'][index % 4],
      Surname: 'Haddad',
      AgeBand,
      LeadTraveller: index === 0,
    })),
    ...fields,
  };
}
