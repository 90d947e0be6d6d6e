import { Alert, Anchor, Select } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import {
  DEFAULT_REQUESTS_PER_MINUTE,
  newConnectionInput,
  type Protocol,
  PROTOCOLS,
} from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useDrawer } from '../../../kit/form/use-drawer';
import { type RecordForm, useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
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
import {
  ConnectionBadge,
  NewKey,
  PARTNERS,
  partnerSource,
  PROTOCOL_NAMES,
  useConnectionWording,
} from './parts';
import { SetUp } from './set-up';
import { partnerTexts } from './texts';

type Connection = Schemas['Connection'];

function Undelivered({ count }: { count: number }): ReactElement {
  const { deliveries: t } = useTexts(partnerTexts);
  const tab = useDrawer('tab');
  return (
    <Alert color="red" icon={<IconAlertTriangle aria-hidden />} title={t.failing(count)}>
      {t.failingHint}{' '}
      {tab.value !== 'webhooks' && (
        <Anchor
          component={PathLink}
          to={tab.linkTo('webhooks')}
          c="inherit"
          inherit
          underline="always"
        >
          {t.see}
        </Anchor>
      )}
    </Alert>
  );
}

/** A partner that is named after a protocol is taken to speak it. */
function protocolNamed(name = ''): Protocol {
  const letters = name.replace(/\W/g, '').toUpperCase();
  return PROTOCOLS.find((protocol) => letters.startsWith(protocol)) ?? 'OCTO';
}

function Terms({ form, isNew }: { form: RecordForm<TermsValues>; isNew: boolean }): ReactElement {
  const t = useTexts(partnerTexts);
  const organization = useTexts(organizationTexts).one;
  const me = useMe();
  const isAdmin = me.role === 'admin';
  return (
    <>
      {isNew && (
        <FieldRow>
          <Picker
            label={t.one}
            required
            description={
              <>
                {t.notListed}{' '}
                <Anchor
                  component={PathLink}
                  to={
                    isAdmin
                      ? `${PARTNERS}?reseller=new`
                      : `/organizations/${me.organization?.id}/messages`
                  }
                  inherit
                  underline="always"
                >
                  {isAdmin ? t.addReseller : t.askForReseller}
                </Anchor>
              </>
            }
            source={partnerSource}
            describe={({ note }) => note}
            {...form.getInputProps('partnerId')}
            onChange={(partnerId, partner) =>
              form.setValues({ partnerId, protocol: protocolNamed(partner?.name) })
            }
          />
          <Select
            label={t.fields.protocol}
            required
            allowDeselect={false}
            description={t.protocolHint}
            inputWrapperOrder={HINT_BELOW}
            data={optionsFrom(PROTOCOL_NAMES)}
            {...form.getInputProps('protocol')}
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
  const open = (id: string): Promise<void> =>
    navigate({ to: `${PARTNERS}/connections/${id}`, replace: true });
  const params = { path: { id: connection?.id ?? '' } };
  const initialValues: TermsValues = {
    partnerId: connection?.partner.id ?? null,
    protocol: 'OCTO',
    ...termsValuesOf(connection),
    requestsPerMinute: connection?.requestsPerMinute ?? DEFAULT_REQUESTS_PER_MINUTE,
  };
  const form = useRecordForm({
    schema: newConnectionInput,
    version: connection?.version,
    initialValues,
    toInput: withTermsInput,
    async save({ partnerId, organizationId, protocol, ...body }, { version }) {
      if (connection)
        return bodyOf(api.PUT('/api/v1/connections/{id}', { params, body: { ...body, version } }));
      const created = await bodyOf(
        api.POST('/api/v1/connections', { body: { ...body, partnerId, organizationId, protocol } }),
      );
      if (created.key) setMade(created);
      return created;
    },
    // With no key to show first, its page opens at once.
    onSaved: (saved) => 'key' in saved && !saved.key && open(saved.id),
  });
  function closeKey(): void {
    if (!connection && made) void open(made.id);
    setMade(undefined);
  }
  return (
    <Page
      title={connection?.name ?? t.connect}
      description={connection?.organization.name}
      badge={connection && <ConnectionBadge connection={connection} />}
      back={{ to: PARTNERS, label: t.title }}
      actions={
        connection &&
        canEdit && (
          <>
            {connection.hasKey && (
              <SingleAction
                dangerous
                name={connection.name}
                wording={t.key.revoke}
                run={() => api.DELETE('/api/v1/connections/{id}/key', { params })}
              />
            )}
            <DeleteButton
              name={connection.name}
              remove={() => api.DELETE('/api/v1/connections/{id}', { params })}
              onDeleted={() => navigate({ to: PARTNERS })}
            />
          </>
        )
      }
    >
      {connection && connection.undelivered > 0 && <Undelivered count={connection.undelivered} />}
      <TabbedForm
        form={form}
        readOnly={!canEdit}
        tabs={[
          connection && {
            key: 'set-up',
            label: t.tabs.setUp,
            view: (
              <SetUp connection={connection} onKey={(key) => setMade({ id: connection.id, key })} />
            ),
          },
          {
            key: 'details',
            label: t.tabs.terms,
            fields: <Terms form={form} isNew={!connection} />,
          },
          connection &&
            seesAccount && {
              key: 'account',
              label: accountLabel,
              view: <AccountTab id={connection.id} />,
            },
          connection?.protocol === 'OCTO' && {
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
            view: <DeliveryLog connection={connection} />,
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
