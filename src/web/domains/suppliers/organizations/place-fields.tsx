import { Autocomplete, Select } from '@mantine/core';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import { useCountries } from '../../../kit/inputs/country-input';
import { foldedSearch } from '../../../kit/inputs/options';
import { useLanguage, useTexts } from '../../../kit/language';
import { countryName } from './describe';
import { fieldTexts } from './field-texts';
import type { CompanyValues, FormPart } from './form-values';

interface PlaceFieldsProps {
  part: FormPart<CompanyValues>;
  isCountryLocked: boolean;
}

/** In Türkiye the city is one of the provinces. Elsewhere the regions are only suggestions. */
export function PlaceFields({ part, isCountryLocked }: PlaceFieldsProps): ReactElement {
  const t = useTexts(fieldTexts);
  const language = useLanguage();
  const { country, city } = part.values;

  const countries = useCountries();
  const call = { params: { path: { code: country } }, ignoreToken: true };
  const regions = useQuery({
    queryKey: ['regions', country],
    queryFn: country ? () => bodyOf(api.GET('/api/v1/countries/{code}/regions', call)) : skipToken,
    staleTime: Infinity,
  });

  // While a list is still loading, the value that was chosen from it earlier must still be shown.
  const countryOptions =
    countries.data?.items.map(({ code, name }) => ({ value: code, label: name })) ??
    (country ? [{ value: country, label: countryName(country, language) }] : []);
  const cities = [...new Set(regions.data?.items.map(({ name }) => name) ?? (city ? [city] : []))];

  const listed = (path: string, list: UseQueryResult) => {
    const input = part.input(path);
    return {
      ...input,
      required: true,
      filter: foldedSearch,
      error: list.isLoadingError ? t.listFailed : (input.error as ReactElement | undefined),
      onDropdownOpen: () => {
        if (list.isError) void list.refetch();
      },
    };
  };
  const searching = {
    searchable: true,
    selectFirstOptionOnChange: true,
    allowDeselect: false,
    placeholder: t.select,
    nothingFoundMessage: t.nothingFound,
  };

  return (
    <FieldRow>
      <Select
        {...listed('country', countries)}
        {...searching}
        label={t.company.country}
        disabled={isCountryLocked}
        data={countryOptions}
        value={country || null}
        onChange={(code) => {
          if (code === country) return;
          part.set('country', code ?? '');
          part.set('city', '');
        }}
      />
      {country === 'TR' ? (
        <Select
          {...listed('city', regions)}
          {...searching}
          label={t.company.city}
          data={cities}
          value={city || null}
          onChange={(name) => part.set('city', name ?? '')}
        />
      ) : (
        <Autocomplete {...listed('city', regions)} label={t.company.city} data={cities} />
      )}
    </FieldRow>
  );
}
