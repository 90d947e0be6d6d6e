export const ORGANIZATION_STATUSES = [
  'DRAFT',
  'PENDING_APPROVAL',
  'APPROVED',
  'REJECTED',
  'BANNED',
] as const;
export type OrganizationStatus = (typeof ORGANIZATION_STATUSES)[number];
