import { Paper } from '@mantine/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';
import { TabLinks } from '../tab-links';
import { Form } from './form';
import { useDrawer } from './use-drawer';
import type { Submission } from './use-record-form';

const texts = defineTexts({ en: { sections: 'Sections' }, tr: { sections: 'Bölümler' } });

/** A tab holds some of the form's `fields`, or a `view` of its own, such as media or history. */
export type EditorTab = { key: string; label: string } & (
  | { fields: ReactNode }
  | { view: ReactNode }
);

interface TabbedFormProps {
  form: { submission: Submission };
  tabs: (EditorTab | false | undefined)[];
  readOnly?: boolean;
}

/** One form over several tabs: moving between them loses nothing, and one press saves them all. */
export function TabbedForm({ form, tabs: all, readOnly }: TabbedFormProps): ReactElement {
  const t = useTexts(texts);
  const { value, linkTo } = useDrawer('tab');
  const tabs = all.filter((tab) => tab !== false && tab !== undefined);
  const current = tabs.find(({ key }) => key === value) ?? tabs[0];
  const hasView = current && 'view' in current;

  return (
    <>
      {tabs.length > 1 && (
        <TabLinks
          label={t.sections}
          tabs={tabs.map((tab) => ({
            to: linkTo(tab.key),
            label: tab.label,
            current: tab === current,
          }))}
        />
      )}
      {hasView && current.view}
      <Paper p={{ base: 'md', sm: 'lg' }} display={hasView ? 'none' : undefined}>
        <Form form={form} readOnly={readOnly} leavesWith={[]}>
          {current && 'fields' in current && (
            <Fragment key={current.key}>{current.fields}</Fragment>
          )}
        </Form>
      </Paper>
    </>
  );
}
