import { Alert, Button, Group } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../../shared/api';
import { MAPPING_SORTS, PART_KINDS } from '../../../../shared/channels/mappings/schemas';
import { id } from '../../../../shared/fields';
import { refuseIfNoneDone } from '../../../api/bulk';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { ownWriteCount } from '../../../api/own-edits';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { Findings } from '../../../kit/findings';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { FlagFilter, PickerFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useReadings } from '../../../kit/reading/use-reading';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { TabLinks } from '../../../kit/tab-links';
import { useUrlParams } from '../../../kit/use-url-params';
import { type MappingDraft, MappingForm } from './mapping-form';
import { mappingTexts } from './mapping-texts';
import { partnerSource } from './parts';
import { partnerTexts } from './texts';

type Mapping = Schemas['Mapping'];
type PageKind = keyof typeof mappingTexts.en.titles;

interface ViewProps {
  kind: PageKind;
  onAdd: (draft: MappingDraft) => void;
}

const writesAtLastLoad = new Map<string, number>();

/** Whether these rows were loaded before, and the user has saved nothing since that could add to them. */
function isUnaskedReload(rows: string): boolean {
  const isUnasked = writesAtLastLoad.get(rows) === ownWriteCount();
  writesAtLastLoad.set(rows, ownWriteCount());
  return isUnasked;
}

function suggestedName({ suggestion }: Mapping): string {
  return [suggestion?.name, suggestion?.detail].filter(Boolean).join(', ');
}

function Codes({ kind, onAdd }: ViewProps): ReactElement {
  const t = useTexts(mappingTexts);
  const common = useTexts(commonTexts);
  const partner = useTexts(partnerTexts).one;
  const drawer = useDrawer('mapping');
  const [refusals, setRefusals] = useState<{ message: string }[]>([]);
  const deletion = useBulkDeletion('Mapping', (params) =>
    api.DELETE('/api/v1/mappings/{id}', { params }),
  );
  const list = useList({
    queryKey: ['mappings', kind],
    sorts: MAPPING_SORTS,
    defaultSort: 'code',
    filters: { partnerId: id, unmapped: ['true'] },
    async load(asked) {
      const query = { ...asked, kind };
      const cameUnasked = isUnaskedReload(JSON.stringify(query));
      const page = await bodyOf(api.GET('/api/v1/mappings', { params: { query } }));
      return Object.assign(page, { items: page.items.map((row) => ({ ...row, cameUnasked })) });
    },
  });
  const suggested = list.items.filter(({ suggestion }) => suggestion).slice(0, MAX_PAGE_SIZE);
  const readings = useReadings(
    suggested.map((row) => ({
      id: row.id,
      name: `${row.code} ${row.name}`,
      // A new or renamed record changes the suggestion, and leaves the code's version as it is.
      version: `${row.version} ${row.suggestion?.id}`,
      facts: { code: row.code, name: row.name, record: suggestedName(row) },
      source: { id: row.id, version: row.version, except: [] },
      cameUnasked: row.cameUnasked,
    })),
    t.fields,
  );
  const opened = list.items.find((row) => row.id === drawer.value);
  const draftOf = (row: Mapping): MappingDraft => ({
    kind: row.kind,
    partnerId: row.partner.id,
    parentId: row.parent?.id,
    organizationId: row.organizationId,
  });

  async function accept(rows: Mapping[]): Promise<void> {
    const items = rows.map((row) => ({
      id: row.id,
      recordId: row.suggestion?.id ?? '',
      version: row.version,
    }));
    const results = await bodyOf(api.POST('/api/v1/mappings/accept', { body: { items } }));
    setRefusals(
      results.items.flatMap(({ errors }, index) =>
        errors.map(({ message }) => ({ message: `${rows[index]?.code}: ${message}` })),
      ),
    );
    refuseIfNoneDone(results.items);
  }

  const actionsOf = (row: Mapping): ReactElement => (
    <Group gap={6} justify="flex-end">
      {row.suggestion && (
        <SingleAction
          compact
          primary
          name={row.name}
          wording={t.accept}
          reading={readings.find((each) => each.id === row.id)}
          run={() => accept([row])}
        />
      )}
      {row.kind === 'PRODUCT' &&
        PART_KINDS.map((part) => (
          <Button
            key={part}
            size="xs"
            variant="default"
            leftSection={<IconPlus size={14} aria-hidden />}
            onClick={() => onAdd({ ...draftOf(row), kind: part, parentId: row.id })}
          >
            {t.kinds[part]}
          </Button>
        ))}
      <DeleteButton
        compact
        name={`${row.code} ${row.name}`}
        remove={() => api.DELETE('/api/v1/mappings/{id}', { params: { path: { id: row.id } } })}
      />
    </Group>
  );

  return (
    <>
      {refusals.length > 0 && (
        <Alert color="red" title={t.someRefused}>
          <Findings findings={refusals} />
        </Alert>
      )}
      <List
        imports="mappings"
        list={list}
        label={t.views.codes}
        bulk={deletion && { nameOf: ({ code, name }) => `${code} ${name}`, actions: [deletion] }}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.description }}
        filters={
          <>
            <PickerFilter list={list} name="partnerId" label={partner} source={partnerSource} />
            <FlagFilter list={list} name="unmapped" label={t.unmapped} />
            {suggested.length > 0 && (
              <SingleAction
                compact
                primary
                name={t.views.codes}
                wording={{ ...t.accept, label: t.acceptAll(suggested.length) }}
                reading={() => readings}
                run={() => accept(suggested)}
              />
            )}
          </>
        }
        columns={[
          {
            title: t.fields.code,
            sort: 'code',
            render: ({ code, parent }) => (parent ? `${parent.code} › ${code}` : code),
            detail: (row) => (row.parent ? t.kinds[row.kind] : row.partner.name),
          },
          { title: t.fields.name, sort: 'name', render: ({ name }) => name },
          {
            title: t.fields.record,
            render: ({ record }) =>
              record?.name ?? <StatusBadge tone="waiting">{t.unmapped}</StatusBadge>,
            detail: (row) =>
              row.suggestion ? t.suggested(suggestedName(row)) : row.record?.detail,
          },
          { title: common.actions, kind: 'actions', render: actionsOf },
        ]}
      />
      <FormDrawer
        drawer={opened ? drawer : { ...drawer, value: undefined }}
        title={opened?.name ?? ''}
      >
        {opened && <MappingForm mapping={opened} draft={draftOf(opened)} />}
      </FormDrawer>
    </>
  );
}

function Records({ kind, onAdd }: ViewProps): ReactElement {
  const t = useTexts(mappingTexts);
  const common = useTexts(commonTexts);
  const partner = useTexts(partnerTexts).one;
  const [{ partnerId }, setParams] = useUrlParams();
  const unmappedFor = id.safeParse(partnerId).data;
  const list = useList({
    queryKey: ['mappings', 'records', kind, unmappedFor],
    prefix: 'r.',
    sorts: ['name'],
    defaultSort: 'name',
    load: (query) =>
      unmappedFor
        ? bodyOf(
            api.GET('/api/v1/mappings/records', {
              params: { query: { ...query, kind, unmappedFor } },
            }),
          )
        : Promise.resolve({ items: [], total: 0 }),
  });
  return (
    <List
      list={list}
      label={t.views.records}
      searchHint={common.name}
      empty={{ description: unmappedFor ? t.allHaveCodes : t.choosePartner }}
      filters={
        <Picker
          aria-label={partner}
          placeholder={partner}
          source={partnerSource}
          value={unmappedFor ?? null}
          onChange={(chosen) => setParams({ partnerId: chosen ?? undefined })}
        />
      }
      columns={[
        {
          title: t.kinds[kind],
          sort: 'name',
          render: ({ name }) => name,
          detail: ({ detail }) => detail,
        },
        {
          title: common.actions,
          kind: 'actions',
          render: (record) => (
            <Button size="xs" variant="default" onClick={() => onAdd({ kind, partnerId, record })}>
              {t.give}
            </Button>
          ),
        },
      ]}
    />
  );
}

function MappingPage({ kind }: { kind: PageKind }): ReactElement {
  const t = useTexts(mappingTexts);
  const view = useDrawer('view');
  const drawer = useDrawer('add');
  const [{ partnerId }] = useUrlParams();
  const [draft, setDraft] = useState<MappingDraft>({ kind, partnerId });
  const current = view.value === 'records' ? 'records' : 'codes';
  const View = current === 'records' ? Records : Codes;
  function add(next: MappingDraft): void {
    setDraft(next);
    drawer.open('new');
  }
  return (
    <Page
      title={t.titles[kind]}
      description={t.description}
      actions={
        <Button
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => add({ kind, partnerId })}
        >
          {t.add}
        </Button>
      }
    >
      <TabLinks
        label={t.titles[kind]}
        tabs={(['codes', 'records'] as const).map((key) => ({
          to: view.linkTo(key),
          label: t.views[key],
          current: key === current,
        }))}
      />
      <View kind={kind} onAdd={add} />
      <FormDrawer drawer={drawer} title={`${t.add}: ${t.kinds[draft.kind]}`}>
        <MappingForm draft={draft} />
      </FormDrawer>
    </Page>
  );
}

export const ProductMappings = (): ReactElement => <MappingPage kind="PRODUCT" />;
export const CategoryMappings = (): ReactElement => <MappingPage kind="CATEGORY" />;
export const DestinationMappings = (): ReactElement => <MappingPage kind="DESTINATION" />;
export const TagMappings = (): ReactElement => <MappingPage kind="TAG" />;
