import { createHash } from 'node:crypto';
import { fixedMessage } from '../../../../shared/message';
import { conflict } from '../../../platform/refusal';

const planChanged = fixedMessage('plan_changed', {
  en: 'The runs or their reservations have changed since your preview. Nothing was done: please look again.',
  tr: 'Seferler veya rezervasyonları önizlemeden sonra değişti. İşlem yapılmadı; lütfen yeniden bakın.',
});

export function fingerprintOf(facts: unknown): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url');
}

export function checkFingerprint(seen: string, present: string): void {
  if (seen !== present) throw conflict(planChanged);
}
