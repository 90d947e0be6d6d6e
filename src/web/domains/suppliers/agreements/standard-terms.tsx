import { Paper } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { termsFields } from '../../../../shared/suppliers/agreements/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { TermsInputs, termsValues } from './terms-inputs';
import { agreementTexts } from './texts';

export function loadStandardTerms(): Promise<Schemas['StandardTerms']> {
  return bodyOf(api.GET('/api/v1/standard-terms'));
}

function StandardTermsForm({ terms }: { terms: Schemas['StandardTerms'] }): ReactElement {
  const form = useRecordForm({
    schema: termsFields,
    initialValues: termsValues(terms),
    version: terms.version,
    save: (input, { version }) =>
      bodyOf(api.PUT('/api/v1/standard-terms', { body: { ...input, version } })),
  });
  return (
    <Paper p={{ base: 'md', sm: 'lg' }} maw={860}>
      <Form form={form}>
        <TermsInputs form={form} />
      </Form>
    </Paper>
  );
}

export function StandardTermsPage(): ReactElement {
  const t = useTexts(agreementTexts);
  const query = useQuery({ queryKey: ['standard-terms'], queryFn: loadStandardTerms });
  return (
    <Page title={t.standard} description={t.standardHint}>
      <QueryResult query={query}>{(terms) => <StandardTermsForm terms={terms} />}</QueryResult>
    </Page>
  );
}
