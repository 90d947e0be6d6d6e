import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import type { PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { binTexts } from './texts';

export const BANKS = '/payments/banks';
export const BINS = '/payments/bins';

export function loadBank(id: string): Promise<Schemas['Bank']> {
  return bodyOf(api.GET('/api/v1/banks/{id}', { params: { path: { id } } }));
}

export const bankSource: PickerSource<Schemas['Bank']> = {
  queryKey: ['banks'],
  search: (query) => bodyOf(api.GET('/api/v1/banks', { params: { query } })),
  find: loadBank,
};

export function ActiveBadge({ active }: { active: boolean }): ReactElement {
  const common = useTexts(commonTexts);
  return (
    <StatusBadge tone={active ? 'good' : 'neutral'}>
      {active ? common.active : common.inactive}
    </StatusBadge>
  );
}

export function useBinWording(): HistoryWording {
  const { fields, types } = useTexts(binTexts);
  return { fields: { ...fields, type: coded(fields.type, types) } };
}
