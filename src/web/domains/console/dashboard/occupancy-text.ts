import type { Format } from '../../../kit/use-format';

export function occupancyText(
  { seats, capacity }: { seats: number; capacity: number },
  format: Format,
): string {
  return capacity === 0 ? '—' : format.percent(Math.round((100 * seats) / capacity) * 100);
}
