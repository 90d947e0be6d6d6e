import { Select, type SelectProps } from '@mantine/core';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { useFormat } from '../use-format';
import { foldedSearch } from './options';

/** Many zones share a name, so each is also given its city: "Berlin · Central European Time". */
export function useZoneLabel(): (timeZone: string) => string {
  const { zone } = useFormat();
  return useCallback(
    (timeZone) => `${timeZone.replace(/.*\//, '').replaceAll('_', ' ')} · ${zone(timeZone)}`,
    [zone],
  );
}

export function ZoneInput(props: Omit<SelectProps, 'data'>): ReactElement {
  const labelOf = useZoneLabel();
  // Naming some 400 zones takes a moment, and few users change the one that is filled in.
  const [wasOpened, setWasOpened] = useState(false);
  const { value: chosen } = props;
  const data = useMemo(() => {
    const zones = [chosen ?? [], wasOpened ? Intl.supportedValuesOf('timeZone') : []].flat();
    return [...new Set(zones)].map((value) => ({ value, label: labelOf(value) }));
  }, [chosen, wasOpened, labelOf]);
  return (
    <Select
      searchable
      allowDeselect={false}
      filter={foldedSearch}
      comboboxProps={{ keepMounted: false }}
      onDropdownOpen={() => setWasOpened(true)}
      data={data}
      {...props}
    />
  );
}
