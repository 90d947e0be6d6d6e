import { z } from 'zod';
import { WHO_COLLECTS } from '../../../../shared/booking/reservations/agent-schemas';
import { LOCALES } from '../../../../shared/language';
import { readStored, writeStored } from '../../../api/storage';

/** What a desk gives again and again. The next booking form on this device starts with it. */
const habits = z
  .object({
    collects: z.enum(WHO_COLLECTS),
    locale: z.enum(LOCALES),
    hotel: z.string(),
    pickUpPlaceId: z.string(),
  })
  .partial();
type Habits = z.output<typeof habits>;

export function readHabits(agentId: string): Habits {
  try {
    return habits.parse(JSON.parse(readStored(`habits-${agentId}`) ?? '{}'));
  } catch {
    return {};
  }
}

export function keepHabits(agentId: string, latest: Habits): void {
  try {
    writeStored(`habits-${agentId}`, JSON.stringify({ ...readHabits(agentId), ...latest }));
  } catch {
    // The booking is made, and a full storage must not make it look failed.
  }
}
