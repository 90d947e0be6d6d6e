import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { TRANSLATION_FILTERS, withContent } from '../../../../shared/content/schemas';
import {
  ENTRY_SORTS,
  placeCategoryContent,
  tagContent,
  type NameOnly,
} from '../../../../shared/catalogue/dictionaries/schemas';
import { ENTRY_STATUSES } from '../../../../shared/catalogue/dictionaries/states';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { TranslationFilter } from '../../../kit/content/translation-marks';
import { useContentHistory, useContentLabels, useContentValues } from '../../../kit/content/values';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { RecordHistory } from '../../../kit/record-history';
import { useFormat } from '../../../kit/use-format';
import { useEntryColumns, useEntryBulk } from './entry-parts';
import type { NameListPath } from './sources';
import { dictionaryTexts } from './texts';

interface NameListProps {
  list: NameListPath;
  fields: NameOnly;
}

function EntryForm({
  list,
  fields,
  entry,
}: NameListProps & { entry?: Schemas['DictionaryEntry'] }): ReactElement {
  const t = useTexts(dictionaryTexts);
  const historyFields = useContentHistory(fields);
  const form = useRecordForm({
    schema: withContent(fields, {}),
    version: entry?.version,
    initialValues: useContentValues(fields, entry),
    labelOf: useContentLabels(fields),
    save: (body, { version }) =>
      bodyOf(
        entry
          ? api.PUT(`/api/v1/${list}/{id}`, {
              params: { path: { id: entry.id } },
              body: { ...body, version },
            })
          : api.POST(`/api/v1/${list}`, { body }),
      ),
  });

  return (
    <Form form={form}>
      <ContentEditor form={form} fields={fields} record={entry} />
      {entry && (
        <RecordHistory of={list} id={entry.id} fields={historyFields} actions={t.happened} />
      )}
    </Form>
  );
}

function StoredEntry({ id, ...props }: NameListProps & { id: string }): ReactElement {
  const query = useQuery({
    queryKey: [props.list, id],
    queryFn: () => bodyOf(api.GET(`/api/v1/${props.list}/{id}`, { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>{(entry) => <EntryForm {...props} entry={entry} />}</QueryResult>
  );
}

function NameList(props: NameListProps): ReactElement {
  const all = useTexts(dictionaryTexts);
  const t = all[props.list];
  const common = useTexts(commonTexts);
  const format = useFormat();
  const drawer = useDrawer('entry');
  const list = useList({
    queryKey: [props.list],
    sorts: ENTRY_SORTS,
    defaultSort: 'name',
    filters: { status: ENTRY_STATUSES, translation: TRANSLATION_FILTERS },
    load: (query) => bodyOf(api.GET(`/api/v1/${props.list}`, { params: { query } })),
  });
  const add = <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        bulk={useEntryBulk(props.list)}
        rowLink={({ id }) => drawer.linkTo(id)}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={all.statuses} />
            <TranslationFilter list={list} />
          </>
        }
        columns={[
          { title: common.name, sort: 'name', render: ({ name }) => name },
          {
            title: common.updated,
            sort: 'updatedAt',
            secondary: true,
            render: ({ updatedAt }) => format.instant(updatedAt),
          },
          ...useEntryColumns(props.list),
        ]}
      />
      <FormDrawer drawer={drawer} title={drawer.value === 'new' ? t.add : common.edit}>
        {drawer.value === 'new' ? (
          <EntryForm {...props} />
        ) : (
          <StoredEntry {...props} id={drawer.value ?? ''} />
        )}
      </FormDrawer>
    </Page>
  );
}

export function PlaceCategories(): ReactElement {
  return <NameList list="place-categories" fields={placeCategoryContent} />;
}

export function ProductTags(): ReactElement {
  return <NameList list="product-tags" fields={tagContent} />;
}
