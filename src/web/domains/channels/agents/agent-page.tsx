import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { newAgentInput } from '../../../../shared/channels/agents/schemas';
import { localeOf } from '../../../../shared/language';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { phoneValue } from '../../../kit/inputs/phone-value';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { ActiveBadge } from '../../payments/banks/parts';
import { AgentPeople } from '../agent-portal/agent-people';
import { peopleTexts } from '../agent-portal/people-texts';
import { AccountTab } from '../agent-accounts/account-page';
import { accountTexts } from '../agent-accounts/texts';
import { type TermsValues, termsValuesOf, withTermsInput } from '../selling-terms/values';
import { AgentInputs, type Limits } from './agent-inputs';
import { allotmentTexts } from './allotment-texts';
import { Allotments } from './allotments';
import { agentTexts } from './texts';
import { useAgentWording } from './wording';

type Agent = Schemas['Agent'];

const TEXT_FIELDS = [
  'name',
  'legalTitle',
  'taxOffice',
  'taxNumber',
  'address',
  'contactName',
  'email',
  'note',
] as const;

function toInput({ limits, ...values }: TermsValues): object {
  const creditLimits = CURRENCIES.map((currency) => ({
    currency,
    amount: (limits as Limits)[currency],
  }));
  return withTermsInput({
    ...values,
    creditLimits: creditLimits.filter(({ amount }) => amount != null),
  });
}

function Editor({ agent }: { agent?: Agent }): ReactElement {
  const t = useTexts(agentTexts);
  const common = useTexts(commonTexts);
  const allotments = useTexts(allotmentTexts);
  const language = useLanguage();
  const accountLabel = useTexts(accountTexts).one;
  const navigate = useNavigate();
  const wording = useAgentWording();
  const people = useTexts(peopleTexts);
  const can = useCan();
  const params = { path: { id: agent?.id ?? '' } };
  const initialValues: TermsValues = {
    ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, agent?.[name] ?? ''])),
    phone: phoneValue(agent?.phone ?? null),
    locale: agent?.locale ?? localeOf(language),
    active: agent?.active ?? true,
    ...termsValuesOf(agent),
    limits: Object.fromEntries(
      CURRENCIES.map((currency) => [
        currency,
        agent?.creditLimits.find((each) => each.currency === currency)?.amount ?? null,
      ]),
    ),
  };
  const form = useRecordForm({
    schema: newAgentInput,
    version: agent?.version,
    initialValues,
    toInput,
    save: ({ organizationId, ...body }, { version }) =>
      bodyOf(
        agent
          ? api.PUT('/api/v1/agents/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/agents', { body: { ...body, organizationId } }),
      ),
    onSaved: (saved) => !agent && navigate({ to: `/agents/${saved.id}`, replace: true }),
  });
  return (
    <Page
      title={agent?.name ?? t.add}
      badge={agent && !agent.active && <ActiveBadge active={false} />}
      description={agent?.organization.name}
      back={{ to: '/agents', label: t.title }}
      actions={
        agent && (
          <>
            <Button variant="default" component={PathLink} to={`/reservations?agentId=${agent.id}`}>
              {t.itsReservations}
            </Button>
            {can('delete', 'Agent') && (
              <DeleteButton
                name={agent.name}
                remove={() => api.DELETE('/api/v1/agents/{id}', { params })}
                onDeleted={() => navigate({ to: '/agents' })}
              />
            )}
          </>
        )
      }
    >
      <TabbedForm
        form={form}
        readOnly={!can('update', 'Agent')}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <AgentInputs form={form} isNew={!agent} />,
          },
          agent &&
            can('read', 'AgentPerson') && {
              key: 'people',
              label: people.title,
              view: <AgentPeople agentId={agent.id} />,
            },
          agent &&
            can('read', 'AgentAccount') && {
              key: 'account',
              label: accountLabel,
              view: <AccountTab id={agent.id} />,
            },
          agent && {
            key: 'allotments',
            label: allotments.title,
            view: <Allotments agent={agent} />,
          },
          agent && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="agents" id={agent.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function AgentPage(): ReactElement {
  return (
    <EditorRoute
      subject="Agent"
      queryKey="agents"
      load={(id) => bodyOf(api.GET('/api/v1/agents/{id}', { params: { path: { id } } }))}
    >
      {(agent) => <Editor agent={agent} />}
    </EditorRoute>
  );
}
