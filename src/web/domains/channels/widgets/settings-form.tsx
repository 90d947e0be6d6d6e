import { Alert, Anchor, Select, Text, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { widgetFields } from '../../../../shared/channels/widgets/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { WEBSITES } from '../websites/parts';
import { widgetTexts } from './texts';

export interface WidgetProps {
  organizationId: string;
  widget: Schemas['Widget'];
}

export function SettingsForm({ organizationId: id, widget }: WidgetProps): ReactElement {
  const t = useTexts(widgetTexts);
  const { websites } = widget;
  const form = useRecordForm({
    schema: widgetFields,
    version: widget.version,
    initialValues: {
      websiteId: widget.websiteId ?? websites.find(({ isLive }) => isLive)?.id ?? null,
      origins: widget.origins.join('\n'),
    },
    toInput: ({ websiteId, origins }) => ({
      websiteId,
      origins: origins.split(/[\s,;]+/).filter(Boolean),
    }),
    save: (fields, { version }) =>
      bodyOf(
        api.PUT('/api/v1/organizations/{id}/widget', {
          params: { path: { id } },
          body: { ...fields, version },
        }),
      ),
    // The box then shows what was made of the typed addresses.
    onSaved: ({ websiteId, origins }): void => {
      const values = { websiteId, origins: origins.join('\n') };
      form.setValues(values);
      form.resetDirty(values);
    },
  });
  const chosen = websites.find((each) => each.id === form.getValues().websiteId);

  return (
    <Form form={form}>
      <Select
        required
        allowDeselect={false}
        label={t.fields.website}
        description={t.websiteHint}
        inputWrapperOrder={HINT_BELOW}
        data={websites.map(({ id: value, name, isMarketplace }) => ({
          value,
          label: isMarketplace ? t.marketplace(name) : name,
        }))}
        {...form.getInputProps('websiteId')}
      />
      {chosen && <Text>{chosen.isMarketplace ? t.throughMarketplace : t.throughOwn}</Text>}
      {websites.every(({ isMarketplace }) => isMarketplace) && (
        <Text>
          {t.noOwnWebsite}{' '}
          <Anchor component={PathLink} to={WEBSITES} underline="always">
            {t.websites}
          </Anchor>
        </Text>
      )}
      {chosen?.isLive === false && <Alert color="yellow">{t.notLive}</Alert>}
      <Textarea
        label={t.fields.origins}
        description={t.originsHint}
        inputWrapperOrder={HINT_BELOW}
        placeholder="www.example.com"
        autosize
        minRows={3}
        autoCapitalize="none"
        spellCheck={false}
        {...form.getInputProps('origins')}
      />
    </Form>
  );
}
