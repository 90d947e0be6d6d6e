import { Alert } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { callErrorText } from '../../../../shared/call-errors';
import { newTerminalInput } from '../../../../shared/payments/terminals/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { type RecordForm, useRecordForm } from '../../../kit/form/use-record-form';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useMe } from '../../../kit/session';
import { ModeBadge, TERMINALS, useTerminalWording } from './parts';
import { TerminalFields, type TerminalValues } from './terminal-fields';
import { terminalTexts } from './texts';
import { TrialPayments } from './trial-payments';
import { trialTexts } from './trial-texts';

type Stored = Schemas['VirtualPos'];

const NO_SECRETS = { storeKey: '', apiPassword: '', apiKey: '', secretKey: '' };

function valuesOf(terminal: Stored | undefined): TerminalValues {
  const {
    name = '',
    gateway = 'NESTPAY',
    mode = 'TEST',
    apiUrl = '',
    isDefault = false,
    active = true,
    instalments = [],
    currencies = ['TRY' as const],
  } = terminal ?? {};
  return {
    ...{ name, gateway, mode, apiUrl, isDefault, active, instalments, currencies },
    ...NO_SECRETS,
    organizationId: null,
    bankId: terminal?.bank?.id ?? null,
    pageUrl: terminal?.pageUrl ?? '',
    clientId: terminal?.clientId ?? '',
    apiUser: terminal?.apiUser ?? '',
  };
}

function Editor({ terminal }: { terminal?: Stored }): ReactElement {
  const t = useTexts(terminalTexts);
  const trial = useTexts(trialTexts);
  const language = useLanguage();
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const wording = useTerminalWording();
  const isAdmin = useMe().role === 'admin';
  const params = { path: { id: terminal?.id ?? '' } };
  const test = useMutation({
    mutationFn: () => bodyOf(api.POST('/api/v1/vpos-configs/{id}/test', { params })),
    onError: notify.failed,
  });
  const form: RecordForm<TerminalValues> = useRecordForm({
    schema: newTerminalInput,
    version: terminal?.version,
    initialValues: valuesOf(terminal),
    save: ({ organizationId, ...body }, { version }) =>
      bodyOf(
        terminal
          ? api.PUT('/api/v1/vpos-configs/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/vpos-configs', { body: { ...body, organizationId } }),
      ),
    onSaved(saved) {
      test.reset();
      form.setInitialValues(valuesOf(saved));
      form.reset();
      return terminal ?? navigate({ to: `${TERMINALS}/${saved.id}/editor`, replace: true });
    },
  });
  return (
    <Page
      title={terminal?.name ?? t.add}
      badge={terminal && <ModeBadge mode={terminal.mode} />}
      description={isAdmin && terminal && (terminal.organization?.name ?? common.platform)}
      back={{ to: TERMINALS, label: t.title }}
      actions={
        terminal && (
          <>
            <BusyButton
              variant="default"
              loading={test.isPending}
              disabled={form.submission.hasChanges()}
              onClick={() => test.mutate()}
            >
              {t.test.label}
            </BusyButton>
            <DeleteButton
              name={terminal.name}
              remove={() => api.DELETE('/api/v1/vpos-configs/{id}', { params })}
              onDeleted={() => navigate({ to: TERMINALS })}
            />
          </>
        )
      }
    >
      {test.data?.works && (
        <Alert color="green">
          {t.test.works} {terminal?.gateway === 'NESTPAY' && t.test.storeKey}
        </Alert>
      )}
      {test.data?.works === false && (
        <Alert color="red" title={t.test.fails}>
          {test.data.answer && callErrorText(test.data.answer, language)}
        </Alert>
      )}
      <TabbedForm
        form={form}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <TerminalFields form={form} terminal={terminal} />,
          },
          terminal?.mode === 'TEST' && {
            key: 'trial',
            label: trial.title,
            view: <TrialPayments terminal={terminal} />,
          },
          terminal && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="vpos-configs" id={terminal.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function TerminalEditor(): ReactElement {
  return (
    <EditorRoute
      subject="Terminal"
      queryKey="vpos-configs"
      load={(id) => bodyOf(api.GET('/api/v1/vpos-configs/{id}', { params: { path: { id } } }))}
    >
      {(terminal) => <Editor terminal={terminal} />}
    </EditorRoute>
  );
}
