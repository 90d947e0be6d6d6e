import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ALLOWANCE_NAMES } from '../../../../shared/messaging/allowances/rules';
import type { MailAllowance } from '../../../../shared/messaging/allowances/schemas';
import { useLanguage, useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { allowanceTexts } from './texts';
import { useAllowances, useMegabytes } from './use-allowances';

/**
 * One-line notes that say how much of an allowance the user's organization has left, for the pages
 * that use it up. An admin sees no note.
 */

function Note({ isSpent, children }: { isSpent: boolean; children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c={isSpent ? undefined : 'dimmed'} fw={isSpent ? 550 : undefined}>
      {children}
    </Text>
  );
}

export function MailLeft({ of }: { of: MailAllowance }): ReactNode {
  const t = useTexts(allowanceTexts);
  const language = useLanguage();
  const { number } = useFormat();
  const use = useAllowances(useMe().organization?.id ?? '').data?.mail.find(
    ({ name }) => name === of,
  );
  if (!use) return null;
  const left = Math.max(0, use.limit - use.used);
  return (
    <Note isSpent={left === 0}>
      {ALLOWANCE_NAMES[of][language]}:{' '}
      {use.limit === 0 ? t.needsApproval : t.leftToday(number(left), number(use.limit))}
    </Note>
  );
}

export function RoomLeft({ of }: { of: 'files' | 'records' }): ReactNode {
  const t = useTexts(allowanceTexts);
  const megabytes = useMegabytes();
  const use = useAllowances(useMe().organization?.id ?? '').data?.storage?.[of];
  if (!use) return null;
  const left = Math.max(0, use.limit - use.used);
  return (
    <Note isSpent={left === 0}>
      {t.storage[of]}: {t.roomLeft(megabytes(left), megabytes(use.limit))}
    </Note>
  );
}
