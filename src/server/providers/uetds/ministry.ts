/** The Ministry of Transport's register of unscheduled trips, U-ETDS. */

export interface Account {
  service: 'TEST' | 'LIVE';
  userName: string;
  password: string;
}

/** Dates and times are Türkiye's, as `2027-05-14 04:30`. */
export interface Trip {
  /** The carrier's own number for the trip, by which a trip with no known reference is found. */
  ownNumber: string;
  name: string;
  plate: string;
  start: string;
  end: string;
}

export interface Spot {
  province: number;
  district: number;
  place: string;
}

/** Passengers are filed in a group, which says where they travel and for how much. */
export interface Group {
  name: string;
  from: Spot;
  to: Spot;
  /** In kuruş. */
  fare: number;
}

export interface Person {
  firstName: string;
  lastName: string;
  sex: 'FEMALE' | 'MALE' | null;
  nationality: string;
  number: string;
}

export interface CrewMember extends Person {
  role: 'DRIVER' | 'GUIDE';
}

/** What is on file for a trip, without the people who were taken off it. */
export interface OnFile extends Omit<Trip, 'name'> {
  isCancelled: boolean;
  groups: (Group & { id: string })[];
  crew: (Omit<Person, 'nationality'> & { isGuide: boolean })[];
  passengers: (Person & { ticket: string })[];
}

/**
 * REFUSED and UNREACHED mean that nothing was done. LOST means that the call may have been carried
 * out. The message of a refusal is the Ministry's own.
 */
export class MinistryFailure extends Error {
  constructor(
    readonly kind: 'REFUSED' | 'UNREACHED' | 'LOST',
    message: string,
  ) {
    super(message);
  }
}

/** Each method throws a `MinistryFailure` unless the Ministry says that it has done the work. */
export interface Ministry {
  /** Gives the carrier's name, and changes nothing. */
  checkAccount: () => Promise<string>;
  listTrips: (date: string) => Promise<{ reference: string; plate: string }[]>;
  readTrip: (reference: string) => Promise<OnFile>;
  /** Gives the trip's reference. */
  addTrip: (trip: Trip) => Promise<string>;
  changeTrip: (reference: string, trip: Trip) => Promise<void>;
  changePlate: (reference: string, plate: string) => Promise<void>;
  cancelTrip: (reference: string) => Promise<void>;
  restoreTrip: (reference: string) => Promise<void>;
  /** Gives the group's id. */
  addGroup: (reference: string, group: Group) => Promise<string>;
  changeGroup: (reference: string, groupId: string, group: Group) => Promise<void>;
  addCrew: (reference: string, member: CrewMember) => Promise<void>;
  removeCrew: (reference: string, number: string) => Promise<void>;
  /** Gives each passenger's refusal, in order, and null for one who was added. */
  addPassengers: (
    reference: string,
    groupId: string,
    passengers: Person[],
  ) => Promise<(string | null)[]>;
  removePassenger: (reference: string, ticket: string) => Promise<void>;
}

/** `beforeCall` runs before every call to the service, and stops the call by throwing. */
export type ConnectMinistry = (account: Account, beforeCall?: () => Promise<void>) => Ministry;
