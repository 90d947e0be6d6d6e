import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { CopyField } from '../../../kit/copy-field';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { cancellationTexts } from './texts';

type Run = Schemas['DepartureCancellation'];

export function Answers({ run: { items, chooseBy, offeredDays } }: { run: Run }): ReactNode {
  const t = useTexts(cancellationTexts).choice;
  const format = useFormat();
  const asked = items.filter(({ isChoice }) => isChoice);
  if (!chooseBy || asked.length === 0) return null;
  const answered = asked.filter(({ decidedBy }) => decidedBy === 'GUEST');
  const days = (offeredDays ?? []).map((day) => format.date(day)).join('; ');
  return (
    <Alert role="note" color="blue" title={t.answered(answered.length, asked.length)}>
      {asked.some(({ outcome }) => outcome === 'ASKED') &&
        t.waitingUntil(format.instant(chooseBy), days)}
    </Alert>
  );
}

/** Those whom no message reaches come first. */
export function LinksToPassOn({ items }: Pick<Run, 'items'>): ReactNode {
  const t = useTexts(cancellationTexts);
  const waiting = items
    .filter(({ link }) => link)
    .toSorted((a, b) => Number(a.isReachable) - Number(b.isReachable));
  if (waiting.length === 0) return null;
  return (
    <Section title={t.choice.links} description={t.choice.linksHint}>
      {waiting.map(({ id, name, reference, link, isReachable }) => (
        <div key={id}>
          <Text size="sm" mb={4}>
            {[name, reference, !isReachable && t.unreachable].filter(Boolean).join(' · ')}
          </Text>
          <CopyField label={t.choice.linkFor(name)} value={link ?? ''} />
        </div>
      ))}
    </Section>
  );
}
