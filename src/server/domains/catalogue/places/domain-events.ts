import { defineEvent } from '../../../platform/domain-events';

/** A supplier's own place was edited, or became or ceased to be its own. The payload is its id. */
export const ownPlaceEdited = defineEvent<string>('own place edited');
