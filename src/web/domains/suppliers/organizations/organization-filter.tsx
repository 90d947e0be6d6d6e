import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { PickerFilter } from '../../../kit/list/filters';
import type { ListState } from '../../../kit/list/use-list';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from './texts';

export function OrganizationFilter({
  list,
}: {
  list: ListState<unknown, string, 'organizationId'>;
}): ReactElement {
  return (
    <PickerFilter
      list={list}
      name="organizationId"
      label={useTexts(organizationTexts).one}
      source={organizationSource}
    />
  );
}
