import type { Absence } from '../../../../shared/offer/resources/schemas';
import { languageName } from '../../../../shared/offer/products/guides';
import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { Duration } from '../../../kit/inputs/duration-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useZoneLabel } from '../../../kit/inputs/zone-input';
import { needTexts, resourceTexts } from './texts';

export function useLanguagesText(): (codes: string[]) => string {
  const language = useLanguage();
  return (codes) => codes.map((code) => languageName(code, language)).join(', ');
}

export function useResourceWording(): HistoryWording {
  const { fields, kinds, causes } = useTexts(resourceTexts);
  const { weekdays } = useTexts(commonTexts);
  const format = useFormat();
  const moment = (date: string, time: string | null): string =>
    [format.date(date), time && format.time(time)].filter(Boolean).join(' ');
  const describe = ({ kind, startDate, startTime, endDate, endTime }: Absence): string =>
    `${causes[kind]}: ${moment(startDate, startTime)} – ${moment(endDate, endTime)}`;
  return {
    fields: {
      ...fields,
      crewName: fields.name,
      kind: coded(fields.kind, kinds),
      timeZone: { label: fields.timeZone, format: useZoneLabel() },
      languages: { label: fields.languages, format: useLanguagesText() },
      weeklyDaysOff: {
        label: fields.weeklyDaysOff,
        format: (days: number[]) => days.map((day) => weekdays[day - 1]).join(', '),
      },
      absences: {
        label: fields.absences,
        format: (all: Absence[]) => all.map(describe).join('; '),
      },
    },
  };
}

export function useNeedFields(): HistoryWording['fields'] {
  const { fields, uses } = useTexts(needTexts);
  const format = (minutes: number) => <Duration minutes={minutes} />;
  return {
    resources: fields.resources,
    isShared: { label: fields.isShared, format: (isShared: boolean) => uses[`${isShared}`] },
    minutes: { label: fields.minutes, format },
    turnaroundMinutes: { label: fields.turnaroundMinutes, format },
  };
}
