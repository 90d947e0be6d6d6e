/** The packages of a product and the SaaS packages have the same three types. */
export const PACKAGE_TYPES = ['PRIMARY', 'ADD_ON', 'EXTRA_SERVICE'] as const;
export type PackageType = (typeof PACKAGE_TYPES)[number];
