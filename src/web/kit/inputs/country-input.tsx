import { Select, type SelectProps } from '@mantine/core';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Page } from '../../../shared/api';
import { api, bodyOf } from '../../api/client';
import { useLanguage, useTexts } from '../language';
import { describeFailure } from '../notify';
import { inputTexts } from './input-texts';
import { foldedSearch } from './options';

export function useCountries(): UseQueryResult<Page<{ code: string; name: string }>> {
  return useQuery({
    queryKey: ['countries', useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/countries', { ignoreToken: true })),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}

/** The value is an ISO 3166 code. */
export function CountryInput(props: SelectProps): ReactElement {
  const t = useTexts(inputTexts);
  const { data, error } = useCountries();
  return (
    <Select
      searchable
      clearable
      selectFirstOptionOnChange
      clearButtonProps={{ 'aria-label': t.clear }}
      filter={foldedSearch}
      nothingFoundMessage={error ? describeFailure(error) : t.nothingFound}
      data={data?.items.map(({ code, name }) => ({ value: code, label: name }))}
      comboboxProps={{ keepMounted: false }}
      {...props}
    />
  );
}
