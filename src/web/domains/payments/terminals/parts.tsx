import type { ReactElement, ReactNode } from 'react';
import { GATEWAY_NAMES, type InstalmentRow } from '../../../../shared/payments/terminals/schemas';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { terminalTexts } from './texts';

export const TERMINALS = '/payments/vposConfig';

export function ModeBadge({ mode }: Pick<Schemas['VirtualPos'], 'mode'>): ReactElement {
  return (
    <StatusBadge tone={mode === 'LIVE' ? 'info' : 'waiting'}>
      {useTexts(terminalTexts).modes[mode]}
    </StatusBadge>
  );
}

/** For an admin. With no organization chosen, it is the platform. */
export function OwnerPicker(props: {
  value?: string | null;
  onChange: (id: string | null) => void;
}): ReactNode {
  const label = useTexts(terminalTexts).owner;
  const { platform } = useTexts(commonTexts);
  return (
    useMe().role === 'admin' && (
      <Picker
        label={label}
        placeholder={platform}
        source={organizationSource}
        clearable
        {...props}
      />
    )
  );
}

export function useTerminalWording(): HistoryWording {
  const { fields, modes } = useTexts(terminalTexts);
  const format = useFormat();
  const describe = ({ count, rate, minAmount, currency }: InstalmentRow): string =>
    `${count} × +${format.percent(rate)} (≥ ${format.money(minAmount, currency)})`;
  return {
    fields: {
      ...fields,
      mode: coded(fields.mode, modes),
      gateway: coded(fields.gateway, GATEWAY_NAMES),
      instalments: {
        label: fields.instalments,
        format: (rows: InstalmentRow[]) => rows.map(describe).join('; '),
      },
    },
  };
}
