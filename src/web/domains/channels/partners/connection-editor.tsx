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
import { FieldRow } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { type RecordForm, useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Facts, Page, Section } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useCan, useMe } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { AccountTab } from '../agent-accounts/account-page';
import { accountTexts } from '../agent-accounts/texts';
import { TermsInputs } from '../selling-terms/terms-inputs';
import { type TermsValues, termsValuesOf, withTermsInput } from '../selling-terms/values';
import { DeliveryLog, RequestLog } from './connection-logs';
import { FeedView } from './feed-view';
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

function Terms({ form, isNew }: { form: RecordForm<TermsValues>; isNew: boolean }): ReactElement {
  const t = useTexts(partnerTexts);
  const organization = useTexts(organizationTexts).one;
  const isAdmin = useMe().role === 'admin';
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
      <TermsInputs form={form}>
        <IntegerInput
          label={t.fields.requestsPerMinute}
          required
          {...form.getInputProps('requestsPerMinute')}
        />
      </TermsInputs>
    </>
  );
}

function Editor({ connection }: { connection?: Connection }): ReactElement {
  const t = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const accountLabel = useTexts(accountTexts).one;
  const seesAccount = useCan()('read', 'AgentAccount');
  const navigate = useNavigate();
  const wording = useConnectionWording();
  const canEdit = useCan()('update', 'Connection');
  const [made, setMade] = useState<{ id: string; key: string | null }>();
  const params = { path: { id: connection?.id ?? '' } };
  const initialValues: TermsValues = {
    partnerId: connection?.partner.id ?? null,
    ...termsValuesOf(connection),
    requestsPerMinute: connection?.requestsPerMinute ?? DEFAULT_REQUESTS_PER_MINUTE,
  };
  const form = useRecordForm({
    schema: newConnectionInput,
    version: connection?.version,
    initialValues,
    toInput: withTermsInput,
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
          connection &&
            seesAccount && {
              key: 'account',
              label: accountLabel,
              view: <AccountTab id={connection.id} />,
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
      <NewKey value={made?.key ?? undefined} onClose={closeKey} />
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
