export const CARRIER_KINDS = ['VEHICLE', 'BOAT', 'BASKET'] as const;
export const CREW_KINDS = ['GUIDE', 'DRIVER'] as const;
export const RESOURCE_KINDS = [...CARRIER_KINDS, ...CREW_KINDS] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];

export function isCrew(kind: ResourceKind): boolean {
  return CREW_KINDS.some((each) => each === kind);
}

export const ABSENCE_KINDS = ['DAY_OFF', 'OUT_OF_SERVICE'] as const;
export type AbsenceKind = (typeof ABSENCE_KINDS)[number];

export const SEXES = ['FEMALE', 'MALE'] as const;
