import { localeOf } from '../../../../shared/language';
import type { CancellationRow } from '../../../schema/departure-cancellations';
import { reasonIn } from '../../booking/reservations/cancelled-departure';

export function reasonForHistory(run: CancellationRow): string {
  return `${reasonIn(run, localeOf(run.language))} (${run.authorName})`;
}
