import { type ComboboxItem, Select } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../../shared/api';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { inputTexts } from '../../../kit/inputs/input-texts';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { foldedSearch } from '../../../kit/inputs/options';
import type { ValueInputProps } from '../../../kit/inputs/typed-input';
import { useTexts } from '../../../kit/language';
import { uetdsTexts } from './texts';

type Destination = Schemas['DestinationItem'];
type CodeProps = ValueInputProps<number> & { 'data-path'?: string };

function useDestinations(filter: { type: 'PROVINCE' } | { within: string } | null): Destination[] {
  const query = { ...filter, pageSize: MAX_PAGE_SIZE };
  const { data } = useQuery({
    queryKey: ['destinations', 'uetds', filter],
    queryFn: filter
      ? () => bodyOf(api.GET('/api/v1/destinations', { params: { query } }))
      : skipToken,
  });
  return data?.items ?? [];
}

function plateCodeOf({ code }: Destination): number | undefined {
  return /^TR-\d\d$/.test(code) ? Number(code.slice(3)) : undefined;
}

/** An imported list of districts leaves each one's MERNİS code as its secondary id. */
function districtCodeOf({ secondaryId }: Destination): number | undefined {
  return /^\d{4}$/.test(secondaryId ?? '') ? Number(secondaryId) : undefined;
}

function namesByCode(
  destinations: Destination[],
  codeOf: (destination: Destination) => number | undefined,
): Map<string, string> {
  return new Map(
    destinations.flatMap((each) => {
      const code = codeOf(each);
      return code ? [[String(code), `${each.name} (${code})`] as const] : [];
    }),
  );
}

/** Chosen by name. A code that the catalogue lacks, such as an airport's, is typed. */
function CodeInput({ names, ...props }: CodeProps & { names: Map<string, string> }): ReactElement {
  const t = useTexts(inputTexts);
  const [search, setSearch] = useState('');
  if (names.size === 0) return <IntegerInput required inputWrapperOrder={HINT_BELOW} {...props} />;
  const { label, description, error, value, onChange } = props;
  const chosen = value ? String(value) : null;
  const typed = /^\d{1,8}$/.test(search) ? String(Number(search)) : null;
  const codes = new Set([...names.keys(), chosen ?? [], typed ?? []].flat());
  const data = [...codes].map((code): ComboboxItem => ({
    value: code,
    label: names.get(code) ?? code,
  }));
  return (
    <Select
      {...{ label, description, error, data }}
      data-path={props['data-path']}
      required
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      inputWrapperOrder={HINT_BELOW}
      filter={foldedSearch}
      nothingFoundMessage={t.nothingFound}
      comboboxProps={{ keepMounted: false }}
      value={chosen}
      onSearchChange={setSearch}
      onChange={(code) => onChange?.(code === null ? null : Number(code))}
    />
  );
}

export function SpotFields({
  province,
  district,
}: Record<'province' | 'district', CodeProps>): ReactElement {
  const { route: t } = useTexts(uetdsTexts);
  const provinces = useDestinations({ type: 'PROVINCE' });
  const within = provinces.find((each) => plateCodeOf(each) === province.value)?.id;
  const districts = namesByCode(
    useDestinations(within ? { within } : null).filter(({ id }) => id !== within),
    districtCodeOf,
  );
  return (
    <FieldRow>
      <CodeInput
        {...province}
        label={t.province}
        names={namesByCode(provinces, plateCodeOf)}
        onChange={(code) => {
          if (code !== province.value) district.onChange?.(null);
          province.onChange?.(code);
        }}
      />
      <CodeInput
        {...district}
        label={t.district}
        description={districts.size > 0 ? t.districtNamedHint : t.districtHint}
        names={districts}
      />
    </FieldRow>
  );
}
