import { defineEvent } from '../../../platform/domain-events';

/** A product was put on the marketplace, or taken off it. */
export const marketplaceChanged = defineEvent<null>('marketplace changed');
