import { Button, Group, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBookmarkPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { savedViewInput, type VIEW_LISTS } from '../../../shared/console/saved-views/schemas';
import { api, bodyOf } from '../../api/client';
import { commonTexts } from '../common-texts';
import { DeleteButton } from '../delete-button';
import { Dialog } from '../dialog';
import { Form } from '../form/form';
import { useRecordForm } from '../form/use-record-form';
import { defineTexts, useTexts } from '../language';
import { PathLink } from '../path-link';

const texts = defineTexts({
  en: {
    views: 'Views',
    save: 'Save this view',
    hint: 'It keeps the search, filters and sort, for you alone.',
  },
  tr: {
    views: 'Görünümler',
    save: 'Bu görünümü kaydet',
    hint: 'Arama, filtre ve sıralama yalnızca sizin için saklanır.',
  },
});

type ListName = (typeof VIEW_LISTS)[number];

/**
 * Gives the same text for the same view, whatever the order of its parameters and whichever page is
 * open.
 */
function canonical(query: string): string {
  const params = new URLSearchParams(query);
  for (const name of ['page', 'pageSize', 'preview']) params.delete(name);
  params.sort();
  return params.toString();
}

function NameForm({
  list,
  query,
  onSaved,
}: {
  list: ListName;
  query: string;
  onSaved: () => void;
}): ReactElement {
  const t = useTexts(texts);
  const form = useRecordForm({
    schema: savedViewInput,
    initialValues: { list, query, name: '' },
    save: (body) => api.POST('/api/v1/saved-views', { body }),
    onSaved,
  });
  return (
    <Form form={form} passing>
      <TextInput
        label={useTexts(commonTexts).name}
        description={t.hint}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
    </Form>
  );
}

/** Links to a list's ready-made views, and to those that this user has saved. */
export function SavedViews({
  list,
  ready,
}: {
  list: ListName;
  ready: { name: string; query: string }[];
}): ReactElement {
  const t = useTexts(texts);
  const { pathname, searchStr } = useLocation();
  const [opened, { open, close }] = useDisclosure();
  const { data } = useQuery({
    queryKey: ['saved-views', list],
    queryFn: () => bodyOf(api.GET('/api/v1/saved-views', { params: { query: { list } } })),
  });
  const current = canonical(searchStr);
  const views = [...ready, ...(data?.items ?? [])];
  const own = data?.items.find(({ query }) => canonical(query) === current);

  return (
    <Group role="group" aria-label={t.views} gap={6}>
      {views.map(({ name, query }, index) => (
        <Button
          key={index}
          component={PathLink}
          to={`${pathname}?${query}`}
          size="xs"
          radius="xl"
          variant={canonical(query) === current ? 'filled' : 'default'}
        >
          {name}
        </Button>
      ))}
      {own && (
        <DeleteButton
          compact
          name={own.name}
          remove={() =>
            api.DELETE('/api/v1/saved-views/{id}', { params: { path: { id: own.id } } })
          }
        />
      )}
      {!views.some(({ query }) => canonical(query) === current) && (
        <Button
          size="xs"
          variant="subtle"
          leftSection={<IconBookmarkPlus size={16} aria-hidden />}
          onClick={open}
        >
          {t.save}
        </Button>
      )}
      <Dialog opened={opened} onClose={close} title={t.save}>
        <NameForm list={list} query={current} onSaved={close} />
      </Dialog>
    </Group>
  );
}
