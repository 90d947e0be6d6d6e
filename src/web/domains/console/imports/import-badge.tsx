import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { importTexts } from './texts';

const TONES = {
  MATCHING: 'waiting',
  PREVIEWING: 'info',
  PREVIEWED: 'waiting',
  IMPORTING: 'info',
  DONE: 'good',
  FAILED: 'bad',
} as const;

export function ImportBadge({ status }: Pick<Schemas['Import'], 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(importTexts).statuses[status]}</StatusBadge>;
}
