/** A ride picks parties up. A load is a basket or a boat of the departure itself. */
export const RUN_KINDS = ['RIDE', 'LOAD'] as const;
export type RunKind = (typeof RUN_KINDS)[number];
