import type { OpeningHours } from '../../../../shared/offer/quota/schemas';
import type { Format } from '../../../kit/use-format';

export function hoursText({ opens, closes }: OpeningHours, format: Format): string {
  return `${format.time(opens)}–${format.time(closes)}`;
}
