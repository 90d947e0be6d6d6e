import type { Quote } from '../../offer/pricing/schemas';
import type { ExtraInput } from '../../offer/availability/schemas';

/** A quote's add-ons and extra services, in the form in which a request orders them. */
export function extraInputsOf({
  lines,
}: Pick<Quote, 'lines'>): (ExtraInput & { quantity: number })[] {
  return lines
    .filter((line) => line.package.type !== 'PRIMARY')
    .map(({ package: { id: packageId }, guestType, quantity }) => ({
      packageId,
      guestType: guestType ?? undefined,
      quantity,
    }));
}

/** A quote's add-ons and extra services, with one total quantity for each package. */
export function extrasIn({ lines }: Quote): { id: string; name: string; quantity: number }[] {
  const counted = new Map<string, { id: string; name: string; quantity: number }>();
  for (const {
    package: { id, name, type },
    quantity,
  } of lines) {
    if (type !== 'PRIMARY')
      counted.set(id, { id, name, quantity: (counted.get(id)?.quantity ?? 0) + quantity });
  }
  return [...counted.values()];
}
