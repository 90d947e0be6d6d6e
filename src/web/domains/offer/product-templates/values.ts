import { addYears, ALL_WEEKDAYS } from '../../../../shared/dates';
import type { Language } from '../../../../shared/language';
import type { Currency } from '../../../../shared/money';
import type { TemplateName } from '../../../../shared/offer/product-templates/templates';
import { MAX_GUESTS } from '../../../../shared/offer/products/enums';

export interface Vehicle {
  id: string;
  name: string;
  seats: number;
}

interface OwnValues {
  template: TemplateName;
  organizationId: string | null;
  name: string;
  destinationId: string | null;
  categoryId: string | null;
  place: string;
  weekdays: number[];
  startTimes: (string | null)[];
  openingHours: { opens: string | null; closes: string | null };
  durationMinutes: number | null;
  capacity: number | null;
  endDate: string | null;
  currency: Currency;
  taxRate: number | null;
  status: 'DRAFT' | 'PUBLISHED';
  adultPrice: number | null;
  childPrice: number | null;
  vehicles: Vehicle[];
  newVehicles: { name: string; seats: number | null }[];
  vehiclePrices: Record<string, number | null>;
}

/** A form's values must be a plain record, which an interface is not. */
export type TemplateValues = Pick<OwnValues, keyof OwnValues>;

export function blankValues(
  template: TemplateName,
  organizationId: string | null,
  today: string,
  language: Language,
): TemplateValues {
  return {
    template,
    organizationId,
    name: '',
    destinationId: null,
    categoryId: null,
    place: '',
    weekdays: ALL_WEEKDAYS,
    startTimes: [null],
    openingHours:
      template === 'TRANSFER' ? { opens: '00:00', closes: '23:59' } : { opens: null, closes: null },
    durationMinutes: null,
    capacity: null,
    endDate: addYears(today, 1),
    currency: language === 'tr' ? 'TRY' : 'EUR',
    taxRate: 2000,
    status: 'DRAFT',
    adultPrice: null,
    childPrice: null,
    vehicles: [],
    newVehicles: [{ name: '', seats: null }],
    vehiclePrices: {},
  };
}

/** Each number of seats that a chosen or new vehicle has, smallest first. */
export function sizesOf({ vehicles, newVehicles }: TemplateValues): number[] {
  const all = [...vehicles, ...newVehicles].flatMap(({ seats }) =>
    seats && seats > 0 && seats <= MAX_GUESTS ? seats : [],
  );
  return [...new Set(all)].sort((a, b) => a - b);
}

export function toInput(values: TemplateValues): unknown {
  const {
    startTimes,
    openingHours,
    durationMinutes,
    capacity,
    adultPrice,
    childPrice,
    vehicles,
    newVehicles,
    vehiclePrices,
    ...common
  } = values;
  switch (values.template) {
    case 'TOUR':
      return { ...common, startTimes, durationMinutes, capacity, adultPrice, childPrice };
    case 'TICKET':
      return { ...common, openingHours, capacity, adultPrice, childPrice };
    case 'TRANSFER':
      return {
        ...common,
        openingHours,
        durationMinutes,
        newVehicles,
        vehicleIds: vehicles.map(({ id }) => id),
        vehiclePrices: Object.fromEntries(
          sizesOf(values).map((seats) => [seats, vehiclePrices[seats] ?? null]),
        ),
      };
  }
}
