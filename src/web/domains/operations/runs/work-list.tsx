import { Alert, Button } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import type { Board } from './board-context';
import { planTexts } from './texts';

const MOST_LISTED = 8;

/** The unassigned and the untold are not listed, since the board itself shows them. */
export function WorkList({
  work,
  onSeen,
}: {
  work: Board['work'];
  onSeen: (() => void) | undefined;
}): ReactNode {
  const t = useTexts(planTexts);
  const listed = work.filter(({ kind }) => kind !== 'UNASSIGNED' && kind !== 'UNTOLD');
  if (listed.length === 0) return null;
  const findings = listed.slice(0, MOST_LISTED).map(({ message, runId, reservationId }) => ({
    message,
    fix: runId ? undefined : `/reservations/${reservationId}`,
  }));
  const hidden = listed.length - findings.length;
  return (
    <Alert
      role="status"
      color={listed.some(({ kind }) => kind === 'FAULT') ? 'red' : 'yellow'}
      icon={<IconChecklist aria-hidden />}
      title={t.work.title}
    >
      <Findings
        findings={hidden > 0 ? [...findings, { message: t.work.more(hidden) }] : findings}
      />
      {onSeen && listed.some(({ kind }) => kind === 'CHANGE') && (
        <Button variant="default" size="xs" mt="sm" onClick={onSeen}>
          {t.work.seen}
        </Button>
      )}
    </Alert>
  );
}
