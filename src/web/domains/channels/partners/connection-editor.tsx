import { Switch } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import {
  DEFAULT_REQUESTS_PER_MINUTE,
  newConnectionInput,
} from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { type RecordForm, useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useTexts } from '../../../kit/language';
import { Facts, Page, Section } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useCan, useMe } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { productsOf } from '../websites/sources';
import { DeliveryLog, RequestLog } from './connection-logs';
import { FeedView } from './feed-view';
import { type ConnectionValues, NetPrices } from './net-prices';
import { NewKey, PARTNERS, partnerSource, useConnectionWording } from './parts';
import { partnerTexts } from './texts';

type Connection = Schemas['Connection'];

function KeySection({
  connection: { id, name, endpoint, keyHint },
  onKey,
}: {
  connection: Connection;
  onKey: (key: string) => void;
}): ReactElement {
  const { key } = useTexts(partnerTexts);
  const params = { path: { id } };
  const actions = useCan()('update', 'Connection') && (
    <>
      <SingleAction
        name={name}
        wording={key.renew}
        run={async () =>
          onKey((await bodyOf(api.POST('/api/v1/connections/{id}/key', { params }))).key)
        }
      />
      {keyHint && (
        <SingleAction
          dangerous
          name={name}
          wording={key.revoke}
          run={() => api.DELETE('/api/v1/connections/{id}/key', { params })}
        />
      )}
    </>
  );
  return (
    <Section title={key.title} actions={actions}>
      <Facts
        items={[
          { label: key.endpoint, value: endpoint },
          { label: key.title, value: keyHint ? key.endsIn(keyHint) : key.revoked },
        ]}
      />
    </Section>
  );
}

function Terms({
  form,
  isNew,
}: {
  form: RecordForm<ConnectionValues>;
  isNew: boolean;
}): ReactElement {
  const t = useTexts(partnerTexts);
  const organization = useTexts(organizationTexts).one;
  const isAdmin = useMe().role === 'admin';
  const { products, organizationId } = form.values;
  return (
    <>
      {isNew && (
        <FieldRow>
          <Picker
            label={t.one}
            required
            source={partnerSource}
            describe={({ note }) => note}
            {...form.getInputProps('partnerId')}
          />
          {isAdmin && (
            <Picker
              label={organization}
              required
              source={organizationSource}
              {...form.getInputProps('organizationId')}
            />
          )}
        </FieldRow>
      )}
      <FieldRow>
        <PercentInput
          label={t.fields.commissionRate}
          required
          description={t.commissionHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('commissionRate')}
        />
        <IntegerInput
          label={t.fields.requestsPerMinute}
          required
          {...form.getInputProps('requestsPerMinute')}
        />
      </FieldRow>
      <Switch
        label={t.allProducts}
        checked={!products}
        onChange={() => form.setFieldValue('products', products ? null : [])}
      />
      {products && (
        <PickerList
          label={t.fields.products}
          source={productsOf(organizationId)}
          path="productIds"
          value={products}
          error={form.errors.productIds}
          onChange={(chosen) => form.setFieldValue('products', chosen)}
        />
      )}
      <NetPrices form={form} />
    </>
  );
}

function Editor({ connection }: { connection?: Connection }): ReactElement {
  const t = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const wording = useConnectionWording();
  const canEdit = useCan()('update', 'Connection');
  const [made, setMade] = useState<{ id: string; key: string }>();
  const params = { path: { id: connection?.id ?? '' } };
  const initialValues: ConnectionValues = {
    partnerId: connection?.partner.id ?? null,
    organizationId: connection?.organization.id,
    commissionRate: connection?.commissionRate ?? null,
    requestsPerMinute: connection?.requestsPerMinute ?? DEFAULT_REQUESTS_PER_MINUTE,
    products: connection?.products ?? null,
    netPrices: connection?.netPrices ?? [],
  };
  const form = useRecordForm({
    schema: newConnectionInput,
    version: connection?.version,
    initialValues,
    toInput: ({ products, netPrices, ...values }) => ({
      ...values,
      productIds: products?.map(({ id }) => id) ?? null,
      netPrices: netPrices.map(({ name, ...price }) => price),
    }),
    async save({ partnerId, organizationId, ...body }, { version }) {
      if (connection)
        return bodyOf(api.PUT('/api/v1/connections/{id}', { params, body: { ...body, version } }));
      return setMade(
        await bodyOf(
          api.POST('/api/v1/connections', { body: { ...body, partnerId, organizationId } }),
        ),
      );
    },
  });
  function closeKey(): void {
    if (!connection) void navigate({ to: `${PARTNERS}/connections/${made?.id}`, replace: true });
    setMade(undefined);
  }
  return (
    <Page
      title={connection?.name ?? t.connect}
      description={connection?.organization.name}
      back={{ to: PARTNERS, label: t.title }}
      actions={
        connection &&
        canEdit && (
          <DeleteButton
            name={connection.name}
            remove={() => api.DELETE('/api/v1/connections/{id}', { params })}
            onDeleted={() => navigate({ to: PARTNERS })}
          />
        )
      }
    >
      {connection && (
        <KeySection connection={connection} onKey={(key) => setMade({ id: connection.id, key })} />
      )}
      <TabbedForm
        form={form}
        readOnly={!canEdit}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <Terms form={form} isNew={!connection} />,
          },
          connection && {
            key: 'feed',
            label: t.tabs.feed,
            view: <FeedView connection={connection} />,
          },
          connection && {
            key: 'calls',
            label: t.tabs.requests,
            view: <RequestLog id={connection.id} />,
          },
          connection && {
            key: 'webhooks',
            label: t.tabs.deliveries,
            view: <DeliveryLog id={connection.id} />,
          },
          connection && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="connections" id={connection.id} {...wording} />,
          },
        ]}
      />
      <NewKey value={made?.key} onClose={closeKey} />
    </Page>
  );
}

export function ConnectionEditor(): ReactElement {
  return (
    <EditorRoute
      subject="Connection"
      queryKey="connections"
      load={(id) => bodyOf(api.GET('/api/v1/connections/{id}', { params: { path: { id } } }))}
    >
      {(connection) => <Editor connection={connection} />}
    </EditorRoute>
  );
}
