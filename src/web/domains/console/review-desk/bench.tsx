import { Anchor, Divider, Switch } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { usePreference } from '../../../kit/preferences';
import { Split } from '../../../kit/split';
import type { DeskAids } from '../../../kit/status-actions';
import { Assignee } from './assignee';
import { keysPreference, useOpenNext } from './next';
import { SavedReasons } from './saved-reasons';
import { deskTexts } from './texts';

interface BenchProps {
  item: Schemas['ReviewItem'];
  /** The kind's own buttons. */
  decision: (desk: DeskAids) => ReactNode;
  /** The page on which the record can be corrected. */
  recordPage: string;
  /** What the reviewer reads. */
  children: ReactNode;
}

export function Bench({ item, decision, recordPage, children }: BenchProps): ReactElement {
  const t = useTexts(deskTexts);
  const hasKeys = usePreference(keysPreference) === 'true';
  const desk: DeskAids = {
    hasKeys,
    onDecided: useOpenNext(),
    belowReason: (reason, setReason) => (
      <SavedReasons kind={item.kind} reason={reason} onChange={setReason} />
    ),
  };

  return (
    <Split
      asideWidth="narrow"
      aside={
        <Section title={t.decision}>
          {decision(desk)}
          <Divider />
          <Assignee item={item} />
          <Anchor component={PathLink} to={recordPage}>
            {t.openRecord}
          </Anchor>
          <Switch
            visibleFrom="sm"
            label={t.useKeys}
            checked={hasKeys}
            onChange={() => keysPreference.set(hasKeys ? 'false' : 'true')}
          />
        </Section>
      }
    >
      {children}
    </Split>
  );
}
