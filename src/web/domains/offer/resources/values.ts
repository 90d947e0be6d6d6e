import { fieldsNotOf } from '../../../../shared/offer/resources/schemas';
import type { Phone } from '../../../../shared/phone';
import type { AbsenceKind, ResourceKind } from '../../../../shared/resource-kinds';
import type { Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { phoneValue } from '../../../kit/inputs/phone-value';

interface AbsenceValues {
  kind: AbsenceKind;
  startDate: string | null;
  startTime: string | null;
  endDate: string | null;
  endTime: string | null;
  note: string;
}

export type ResourceValues = Record<string, unknown> & {
  kind: ResourceKind;
  phone: Phone;
  languages: string[];
  timeZone: string;
  absences: AbsenceValues[];
};

const TEXT_FIELDS = ['name', 'plate', 'email', 'firstName', 'lastName', 'identityNumber'] as const;

export function valuesOf(resource: Schemas['Resource'] | undefined): ResourceValues {
  return {
    ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, resource?.[name] ?? ''])),
    kind: resource?.kind ?? 'VEHICLE',
    capacity: resource?.capacity ?? null,
    maxWeight: resource?.maxWeight ?? null,
    languages: resource?.languages ?? [],
    phone: phoneValue(resource?.phone ?? null),
    userId: resource?.user?.id ?? null,
    sex: resource?.sex ?? null,
    nationality: resource?.nationality ?? null,
    timeZone: resource?.timeZone ?? runtime.timeZone,
    weeklyDaysOff: resource?.weeklyDaysOff ?? [],
    absences: (resource?.absences ?? []).map((each) => ({ ...each, note: each.note ?? '' })),
    active: resource?.active ?? true,
  };
}

/** What was typed for another kind is hidden, and so not sent. An absence with one date is that day. */
export function toInput(values: ResourceValues): object {
  const hidden: string[] = fieldsNotOf(values.kind);
  return {
    ...Object.fromEntries(Object.entries(values).filter(([name]) => !hidden.includes(name))),
    absences: values.absences.map((each) => ({ ...each, endDate: each.endDate || each.startDate })),
  };
}
