import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useLanguage } from '../../../kit/language';

const TYPING_PAUSE = 200;
const LONGEST_SEARCH = 100;

interface PlaceInputProps extends AutocompleteProps {
  destinationId: string | null;
  organizationId: string | null;
}

/** A place's name, with those that the destination has already as suggestions. */
export function PlaceInput({
  destinationId,
  organizationId,
  ...props
}: PlaceInputProps): ReactElement {
  const [q] = useDebouncedValue(props.value?.trim().slice(0, LONGEST_SEARCH), TYPING_PAUSE);
  const among = { q: q || undefined, usableBy: organizationId ?? undefined };
  const { data } = useQuery({
    queryKey: ['places', 'names', destinationId, among, useLanguage()],
    queryFn: destinationId
      ? () =>
          bodyOf(
            api.GET('/api/v1/places', {
              params: { query: { ...among, destinationId, status: 'ACTIVE', pageSize: 20 } },
            }),
          )
      : skipToken,
  });
  // The list also has the places of the destinations below, which a name does not stand for.
  const own = data?.items.filter(({ destination }) => destination.id === destinationId) ?? [];
  const names = [...new Set(own.map(({ name }) => name))];
  return <Autocomplete {...props} data={names} filter={({ options }) => options} />;
}
