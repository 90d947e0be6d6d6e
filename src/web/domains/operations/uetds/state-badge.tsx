import type { ReactElement } from 'react';
import type { FilingMode, FilingState } from '../../../../shared/operations/uetds/schemas';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import type { Filing } from './filing-day';
import { uetdsTexts } from './texts';

const TONES: Record<FilingState, Tone> = {
  UNPUBLISHED: 'neutral',
  INCOMPLETE: 'waiting',
  SENDING: 'info',
  RETRYING: 'waiting',
  UNSURE: 'bad',
  REFUSED: 'bad',
  FILED: 'good',
  TO_FILE: 'info',
  BY_HAND: 'good',
  CHANGED_SINCE: 'waiting',
  TO_CANCEL: 'bad',
  CANCELLED: 'neutral',
  NOT_FILED: 'neutral',
};

export function StateBadge({
  filing: { state, isLate },
  mode,
}: {
  filing: Filing;
  mode: FilingMode;
}): ReactElement {
  const t = useTexts(uetdsTexts);
  const isTrial = mode === 'TEST' && state === 'FILED';
  const tone = isTrial ? 'waiting' : TONES[state];
  return (
    <StatusBadge tone={isLate ? 'bad' : tone}>
      {t.states[state]}
      {isTrial && ` (${t.test})`}
    </StatusBadge>
  );
}
