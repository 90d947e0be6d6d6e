import { Alert, Button, Paper } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { agreementFields } from '../../../../shared/suppliers/agreements/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import { DownloadButton } from '../../../kit/download-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm, type Submission } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { Split } from '../../../kit/split';
import { StatusActions } from '../../../kit/status-actions';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { WrittenText } from '../../../kit/written-text';
import {
  AgreementBadge,
  AgreementFacts,
  Consequences,
  contractPath,
  useAgreementWording,
} from './agreement-parts';
import { loadStandardTerms } from './standard-terms';
import { TermsInputs, termsValues } from './terms-inputs';
import { agreementTexts } from './texts';

type Contract = Schemas['Contract'];

function loadContract(id: string): Promise<Contract> {
  return bodyOf(api.GET('/api/v1/contracts/{id}', { params: { path: { id } } }));
}

function useDraftForm(
  organizationId: string,
  basis: Parameters<typeof termsValues>[0],
  draft?: Contract,
): { fields: ReactElement; form: { submission: Submission } } {
  const t = useTexts(agreementTexts);
  const navigate = useNavigate();
  const today = useToday();
  const form = useRecordForm({
    schema: agreementFields,
    initialValues: {
      ...termsValues(basis),
      startDate: draft?.startDate ?? today,
      endDate: draft?.endDate ?? null,
    },
    version: draft?.version,
    save: (body, { version }) =>
      bodyOf(
        draft
          ? api.PUT('/api/v1/contracts/{id}', {
              params: { path: { id: draft.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/organizations/{id}/contracts', {
              params: { path: { id: organizationId } },
              body,
            }),
      ),
    onSaved: ({ id }) => draft ?? navigate({ to: contractPath(organizationId, id), replace: true }),
  });
  const fields = (
    <Paper p={{ base: 'md', sm: 'lg' }} maw={860}>
      <Form form={form}>
        <FieldRow>
          <DateInput
            label={t.startDate}
            required
            description={t.startHint}
            inputWrapperOrder={HINT_BELOW}
            {...form.getInputProps('startDate')}
          />
          <DateInput
            label={t.endDate}
            description={t.endHint}
            inputWrapperOrder={HINT_BELOW}
            minDate={form.values.startDate}
            {...form.getInputProps('endDate')}
          />
        </FieldRow>
        <TermsInputs form={form} />
      </Form>
    </Paper>
  );
  return { fields, form };
}

function NewDraft({
  organizationId,
  basis,
}: {
  organizationId: string;
  basis: Parameters<typeof termsValues>[0];
}): ReactElement {
  return useDraftForm(organizationId, basis).fields;
}

function useBack(id: string): { to: string; label: string } {
  const { title } = useTexts(agreementTexts);
  const { data } = useQuery({
    queryKey: ['organizations', id, 'name'],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}', { params: { path: { id } } })),
  });
  return { to: `/organizations/${id}/contract`, label: data?.name ?? title };
}

/** A new agreement starts as a copy of the one named by `from`, or else from the standard terms. */
function NewContract({ organizationId }: { organizationId: string }): ReactElement {
  const [{ from }] = useUrlParams();
  const query = useQuery({
    queryKey: ['contracts', 'basis', from],
    queryFn: () => (from ? loadContract(from) : loadStandardTerms()),
  });
  return (
    <Page title={useTexts(agreementTexts).add} back={useBack(organizationId)}>
      <QueryResult query={query}>
        {(basis) => <NewDraft organizationId={organizationId} basis={basis} />}
      </QueryResult>
    </Page>
  );
}

function StoredContract({ contract }: { contract: Contract }): ReactElement {
  const t = useTexts(agreementTexts);
  const can = useCan();
  const navigate = useNavigate();
  const { id, organizationId, status, statusReason, version } = contract;
  const back = useBack(organizationId);
  const { fields, form } = useDraftForm(organizationId, contract, contract);
  const name = t.numbered(contract.number);
  const params = { path: { id } };
  const wording = useAgreementWording();
  const reading = useReading(
    shownOf(contract, [
      'startDate',
      'endDate',
      'commissionRate',
      'categoryCommissions',
      'serviceFeeRate',
      'serviceFeeShare',
      'paymentProvider',
      'withholdingRate',
      'text',
    ]),
    wording.fields,
  );

  const actions = (
    <>
      <DownloadButton
        fileName={`${name.replace('#', '')}.pdf`}
        load={() => api.GET('/api/v1/contracts/{id}/pdf', { params, parseAs: 'blob' })}
      >
        {t.pdf}
      </DownloadButton>
      {status === 'DRAFT' && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/contracts/{id}', { params })}
          onDeleted={() => navigate({ to: back.to, ignoreBlocker: true })}
        />
      )}
      {contract.actions.length === 0 && status !== 'OFFERED' && can('create', 'Agreement') && (
        <Button
          variant="default"
          component={PathLink}
          to={`${contractPath(organizationId, 'new')}?from=${id}`}
        >
          {t.succeed}
        </Button>
      )}
      {/* What is offered is what was saved, so an edit is saved first. */}
      {!form.submission.hasChanges() && (
        <StatusActions
          name={name}
          actions={contract.actions}
          wording={t.actions}
          reading={reading}
          primary={['offer', 'accept']}
          dangerous={['decline']}
          run={(action, reason) =>
            api.POST(`/api/v1/contracts/{id}/${action}`, { params, body: { reason, version } })
          }
        />
      )}
    </>
  );

  return (
    <Page title={name} badge={<AgreementBadge contract={contract} />} back={back} actions={actions}>
      {statusReason && (
        <Alert color="red" role="status">
          <WrittenText>{statusReason}</WrittenText>
        </Alert>
      )}
      <Consequences contract={contract} />
      <Split
        asideWidth="wide"
        scrolls
        aside={<RecordHistory of="contracts" id={id} {...wording} />}
      >
        {status === 'DRAFT' ? fields : <AgreementFacts contract={contract} />}
      </Split>
    </Page>
  );
}

export function AgreementEditor(): ReactElement {
  const { id }: { id: string } = useParams({ strict: false });
  return (
    <EditorRoute subject="Agreement" queryKey="contracts" param="contractid" load={loadContract}>
      {(contract) =>
        contract ? <StoredContract contract={contract} /> : <NewContract organizationId={id} />
      }
    </EditorRoute>
  );
}
