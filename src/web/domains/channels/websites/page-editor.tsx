import { Anchor, Divider, Select, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { newPageInput, PAGE_KINDS, pageContent } from '../../../../shared/channels/pages/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { SiteLink } from '../../../kit/site-link';
import { StatusActions } from '../../../kit/status-actions';
import { useUrlParams } from '../../../kit/use-url-params';
import { ProductBadge } from '../../offer/products/product-badge';
import { usePageWording, WEBSITES, websiteSource } from './parts';
import { pageTexts, websiteTexts } from './texts';
import * as field from '../../../../shared/fields';

type SitePage = Schemas['SitePage'];

function PageActions({ page }: { page: SitePage }): ReactElement {
  const { id, name, status, actions, previewUrl, version } = page;
  const reading = useReading(
    shownOf(page, ['slug', 'kind', 'footerOrdinal', 'contentLanguage', 'content']),
    usePageWording().fields,
  );
  const navigate = useNavigate();
  const params = { path: { id } };
  return (
    <>
      {status === 'DRAFT' && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/pages/{id}', { params })}
          onDeleted={() => navigate({ to: '/pages', ignoreBlocker: true })}
        />
      )}
      <SiteLink href={previewUrl}>{useTexts(websiteTexts).preview}</SiteLink>
      <StatusActions
        name={name}
        actions={actions}
        wording={useTexts(pageTexts).actions}
        reading={reading}
        primary={['publish']}
        run={(action) => api.POST(`/api/v1/pages/{id}/${action}`, { params, body: { version } })}
      />
    </>
  );
}

function Editor({ page }: { page?: SitePage }): ReactElement {
  const t = useTexts(pageTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const [asked] = useUrlParams();
  const askedKind = PAGE_KINDS.find((kind) => kind === asked.kind);
  const wording = usePageWording();
  const form = useRecordForm({
    schema: newPageInput,
    version: page?.version,
    initialValues: {
      ...useContentValues(pageContent, page),
      websiteId: page?.website.id ?? field.id.safeParse(asked.websiteId).data ?? null,
      slug: page?.slug ?? askedKind?.toLowerCase() ?? '',
      kind: page?.kind ?? askedKind ?? 'CONTENT',
      footerOrdinal: page?.footerOrdinal ?? null,
    },
    labelOf: useContentLabels(pageContent, t.fields),
    save: ({ websiteId, ...body }, { version }) =>
      bodyOf(
        page
          ? api.PUT('/api/v1/pages/{id}', {
              params: { path: { id: page.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/pages', { body: { ...body, websiteId } }),
      ),
    onSaved: ({ id }) => page ?? navigate({ to: `/pages/${id}/editor`, replace: true }),
  });
  const fields = (
    <>
      {!page && (
        <Picker
          label={t.fields.websiteId}
          required
          source={websiteSource}
          {...form.getInputProps('websiteId')}
        />
      )}
      <FieldRow>
        <Select
          label={t.fields.kind}
          allowDeselect={false}
          data={optionsFrom(t.kinds)}
          {...form.getInputProps('kind')}
        />
        <TextInput label={t.fields.slug} required {...form.getInputProps('slug')} />
        <IntegerInput
          label={t.fields.footerOrdinal}
          description={t.footerHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('footerOrdinal')}
        />
      </FieldRow>
      <Divider />
      <ContentEditor form={form} fields={pageContent} record={page} />
    </>
  );

  return (
    <Page
      title={page?.name ?? t.add}
      description={
        page && (
          <Anchor component={PathLink} to={`${WEBSITES}/${page.website.id}`}>
            {page.website.name}
          </Anchor>
        )
      }
      badge={page && <ProductBadge status={page.status} />}
      back={{ to: '/pages', label: t.title }}
      actions={page && <PageActions page={page} />}
    >
      <TabbedForm
        form={form}
        tabs={[
          { key: 'details', label: common.details, fields },
          page && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="pages" id={page.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function PageEditor(): ReactElement {
  return (
    <EditorRoute
      subject="Page"
      queryKey="pages"
      load={(id) => bodyOf(api.GET('/api/v1/pages/{id}', { params: { path: { id } } }))}
    >
      {(page) => <Editor page={page} />}
    </EditorRoute>
  );
}
