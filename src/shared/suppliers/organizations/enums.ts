export const ORGANIZATION_TYPES = [
  'EVENT_ORGANIZER',
  'LICENSED_GUIDE',
  'ACTIVITY_ORGANIZER',
  'TRAVEL_AGENT',
  'TICKET_SUPPLIER',
  'LOCAL_SERVICE_PROVIDER',
  'TOUR_OPERATOR',
  'TRANSFER_SUPPLIER',
] as const;

export const COMPANY_TYPES = [
  'PERSONAL',
  'PRIVATE_COMPANY',
  'LIMITED_OR_JOINT_STOCK_COMPANY',
] as const;

export const LICENSE_TYPES = [
  'TURSAB',
  'TOURIST_GUIDE',
  'TRANSFER_A1',
  'TRANSFER_A2',
  'TRANSFER_B1',
  'TRANSFER_B2',
  'TRANSFER_B3',
  'TRANSFER_D1',
  'TRANSFER_D2',
  'TRANSFER_D3',
  'TRANSFER_D4',
  'TRANSFER_F1',
  'TRANSFER_F2',
] as const;

/** A review is promised this many calendar days after a submission. */
export const REVIEW_DAYS = 7;

export const MAX_LICENSES = 30;

export type LicenseType = (typeof LICENSE_TYPES)[number];

/** These are for carrying a company's own staff, and forbid carrying anyone for money. */
export const NON_COMMERCIAL_LICENSES: readonly LicenseType[] = ['TRANSFER_B3', 'TRANSFER_D3'];
