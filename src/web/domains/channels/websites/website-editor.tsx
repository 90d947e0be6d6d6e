import { Alert, ColorInput, Button, Divider, MultiSelect, Switch, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { Fragment, type ReactElement } from 'react';
import { newWebsiteInput, siteContent } from '../../../../shared/channels/websites/schemas';
import { LOCALES } from '../../../../shared/language';
import { CURRENCIES } from '../../../../shared/money';
import { fold } from '../../../../shared/text';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useTexts } from '../../../kit/language';
import { MediaSection } from '../../../kit/media/media-section';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { RecordHistory } from '../../../kit/record-history';
import { useCan, useMe } from '../../../kit/session';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { loadWebsite, LocalesInput, useWebsiteWording, WebsiteBadge, WEBSITES } from './parts';
import { productsOf, setsOf } from './sources';
import { pageTexts, websiteTexts } from './texts';
import { WebsiteActions, WebsiteStanding } from './website-standing';

type Website = Schemas['Website'];

const SWATCHES = ['#0b6b6b', '#1d4ed8', '#6d28d9', '#be185d', '#b91c1c', '#9a3412', '#3f6212'];

function useWebsiteForm(site: Website | undefined) {
  const { fields } = useTexts(websiteTexts);
  const navigate = useNavigate();
  return useRecordForm({
    schema: newWebsiteInput,
    version: site?.version,
    initialValues: {
      ...useContentValues(siteContent, site),
      organizationId: site?.organization?.id,
      name: site?.name ?? '',
      slug: site?.slug ?? '',
      domain: site?.domain ?? '',
      color: site?.color ?? '#0b6b6b',
      locales: site?.locales ?? [...LOCALES],
      currencies: site?.currencies ?? [...CURRENCIES],
      licenseNumber: site?.licenseNumber ?? '',
      products: site?.products ?? null,
      sets: site?.sets ?? null,
    },
    toInput: ({ products, sets, ...values }) => ({
      ...values,
      productIds: products?.map(({ id }) => id) ?? null,
      setIds: sets?.map(({ id }) => id) ?? null,
    }),
    labelOf: useContentLabels(siteContent, {
      ...fields,
      productIds: fields.products,
      setIds: fields.sets,
    }),
    save: ({ organizationId, ...body }, { version }) =>
      bodyOf(
        site
          ? api.PUT('/api/v1/websites/{id}', {
              params: { path: { id: site.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/websites', { body: { ...body, organizationId } }),
      ),
    onSaved: ({ id }) => site ?? navigate({ to: `${WEBSITES}/${id}`, replace: true }),
  });
}

interface TabProps {
  form: ReturnType<typeof useWebsiteForm>;
  site?: Website;
}

function slugOf(name: string): string {
  return fold(name)
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
}

function Details({ form, site }: TabProps): ReactElement {
  const t = useTexts(websiteTexts);
  const { name, slug } = form.values;
  // A new site's address follows its name, until another is typed.
  const rename = (typed: string): void => {
    form.setFieldValue('name', typed);
    if (!site && slug === slugOf(name)) form.setFieldValue('slug', slugOf(typed));
  };
  const hinted = (description: string): object => ({ description, inputWrapperOrder: HINT_BELOW });
  return (
    <>
      {useMe().role === 'admin' && !site && (
        <Picker
          label={t.fields.organizationId}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <FieldRow>
        <TextInput
          label={t.fields.name}
          required
          {...form.getInputProps('name')}
          onChange={({ currentTarget }) => rename(currentTarget.value)}
        />
        <TextInput
          label={t.fields.licenseNumber}
          {...hinted(t.licenseHint)}
          {...form.getInputProps('licenseNumber')}
        />
        <ColorInput
          label={t.fields.color}
          required
          withEyeDropper={false}
          fixOnBlur={false}
          withPicker={false}
          closeOnColorSwatchClick
          swatches={SWATCHES}
          {...form.getInputProps('color')}
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          label={t.fields.slug}
          required
          {...hinted(`/s/${slug}`)}
          {...form.getInputProps('slug')}
        />
        <TextInput
          label={t.fields.domain}
          placeholder="example.com"
          {...hinted(t.domainHint(location.hostname))}
          {...form.getInputProps('domain')}
        />
      </FieldRow>
      <FieldRow>
        <LocalesInput
          label={t.fields.locales}
          description={t.localesHint}
          {...form.getInputProps('locales')}
        />
        <MultiSelect
          label={t.fields.currencies}
          required
          data={CURRENCIES}
          {...hinted(t.currenciesHint)}
          {...form.getInputProps('currencies')}
        />
      </FieldRow>
      <Divider />
      <ContentEditor form={form} fields={siteContent} record={site} />
    </>
  );
}

function Offer({ form }: TabProps): ReactElement {
  const t = useTexts(websiteTexts);
  const { organizationId } = form.values;
  const lists = [
    {
      name: 'products',
      path: 'productIds',
      all: t.allProducts,
      source: productsOf(organizationId),
    },
    { name: 'sets', path: 'setIds', all: t.allSets, source: setsOf(organizationId) },
  ] as const;
  return (
    <>
      {lists.map(({ name, path, all, source }) => {
        const chosen = form.values[name];
        return (
          <Fragment key={name}>
            <Switch
              label={all}
              checked={!chosen}
              onChange={() => form.setFieldValue(name, chosen ? null : [])}
            />
            {chosen?.length === 0 && <Alert color="yellow">{t.noneChosen}</Alert>}
            {chosen && (
              <PickerList
                label={t.fields[name]}
                source={source}
                path={path}
                value={chosen}
                error={form.errors[path]}
                onChange={(value) => form.setFieldValue(name, value)}
              />
            )}
          </Fragment>
        );
      })}
    </>
  );
}

function Editor({ site }: { site?: Website }): ReactElement {
  const t = useTexts(websiteTexts);
  const common = useTexts(commonTexts);
  const readOnly = !useCan()('update', 'Website');
  const form = useWebsiteForm(site);
  const wording = useWebsiteWording();
  const { title: pages } = useTexts(pageTexts);
  return (
    <Page
      title={site?.name ?? t.add}
      badge={site && <WebsiteBadge site={site} />}
      back={{ to: WEBSITES, label: t.title }}
      actions={
        site && (
          <>
            {!readOnly && (
              <Button component={PathLink} to={`/pages?websiteId=${site.id}`} variant="default">
                {pages}
              </Button>
            )}
            <WebsiteActions site={site} />
          </>
        )
      }
    >
      {site && <WebsiteStanding site={site} />}
      <TabbedForm
        form={form}
        readOnly={readOnly}
        tabs={[
          { key: 'details', label: common.details, fields: <Details form={form} site={site} /> },
          site && { key: 'offer', label: t.tabs.offer, fields: <Offer form={form} /> },
          site && {
            key: 'logo',
            label: t.tabs.logo,
            view: (
              <MediaSection
                owner={{ kind: 'websites', id: site.id }}
                title={t.tabs.logo}
                readOnly={readOnly}
              />
            ),
          },
          site && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="websites" id={site.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function WebsiteEditor(): ReactElement {
  return (
    <EditorRoute subject="Website" queryKey="websites" load={loadWebsite}>
      {(site) => <Editor site={site} />}
    </EditorRoute>
  );
}
