import { defineEvent } from '../../../platform/domain-events';

export interface ZoneChange {
  destinationId: string;
  timeZone: string;
}

/** Emitted before the new zone is stored. A listener may refuse it. */
export const timeZoneChanging = defineEvent<ZoneChange>('time zone changing');
