import { Group, NativeSelect } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { addDays } from '../../../../shared/dates';
import { localDate } from '../../../../shared/fields';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { DateFilter } from '../../../kit/list/filters';
import type { Format } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { dashboardTexts } from './texts';

export interface Period {
  from: string;
  to: string;
}

function presetsOn(today: string): Record<string, Period> {
  const month = `${today.slice(0, 7)}-01`;
  const lastMonth = addDays(month, -1);
  return {
    days: { from: addDays(today, -29), to: today },
    week: { from: addDays(today, -6), to: today },
    month: { from: month, to: today },
    lastMonth: { from: `${lastMonth.slice(0, 7)}-01`, to: lastMonth },
    year: { from: `${today.slice(0, 4)}-01-01`, to: today },
    next: { from: today, to: addDays(today, 29) },
  };
}

/** The period in the URL, or else the last 30 days. */
export function usePeriod(): Period {
  const [params] = useUrlParams();
  const today = useToday();
  const to = localDate.safeParse(params.to).data ?? today;
  return { from: localDate.safeParse(params.from).data ?? addDays(to, -29), to };
}

export function describePeriod({ from, to }: Period, format: Format): string {
  return from === to ? format.date(from) : `${format.date(from)} – ${format.date(to)}`;
}

export function PeriodPicker(): ReactElement {
  const t = useTexts(dashboardTexts);
  const [, setParams] = useUrlParams();
  const period = usePeriod();
  const presets = presetsOn(useToday());
  const [picked, setPicked] = useState<string>();
  const isShown = (name?: string): boolean =>
    presets[name ?? '']?.from === period.from && presets[name ?? '']?.to === period.to;
  const value =
    picked === 'custom' ? picked : ([picked, ...Object.keys(presets)].find(isShown) ?? 'custom');
  const dates = {
    filters: { ...period },
    setFilter: (name: string, date: string | null) =>
      setParams({ ...period, [name]: date ?? undefined, page: undefined }),
  };

  return (
    <Group gap="xs">
      <NativeSelect
        aria-label={t.period}
        data={optionsFrom(t.periods)}
        value={value}
        onChange={({ currentTarget }) => {
          setPicked(currentTarget.value);
          setParams({ ...presets[currentTarget.value], page: undefined });
        }}
      />
      {value === 'custom' &&
        (['from', 'to'] as const).map((name) => (
          <DateFilter key={name} list={dates} name={name} label={t[name]} />
        ))}
    </Group>
  );
}
