import { Group, Paper, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ReviewKind } from '../../../../shared/console/review-desk/rules';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { Schemas } from '../../../api/client';
import { labelOf, useValueWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { MapView } from '../../../kit/map/map-view';
import { Facts, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import {
  DestinationActions,
  shownDestination,
  useDestinationWording,
} from '../../catalogue/destinations/destination-parts';
import { loadDestination } from '../../catalogue/destinations/source';
import { ListingDecision, ReviewBody } from '../../offer/listings/listing-review';
import { useReview } from '../../offer/listings/queries';
import { SupplierTrust } from '../../offer/listings/trust';
import { DocumentSummary } from '../../suppliers/documents/document-summary';
import {
  DocumentDecision,
  DocumentFacts,
  FileButton,
  Scan,
  useDocument,
} from '../../suppliers/documents/document-view';
import { ExpiryBadge } from '../../suppliers/organizations/expiry-badge';
import { OrganizationDecision } from '../../suppliers/organizations/organization-decision';
import {
  Application,
  Company,
  Contacts,
  Licenses,
} from '../../suppliers/organizations/organization-details';
import { useOrganization } from '../../suppliers/organizations/organization-frame';
import { ReviewWarnings } from '../../suppliers/organizations/organization-notices';
import { ChangeDecision, ChangeDifference } from '../../suppliers/organizations/pending-change';
import { Bench } from './bench';
import { deskTexts } from './texts';

/** Each kind draws what is read and its decision from one reply, so the version sent is the one on screen. */

interface Props {
  item: Schemas['ReviewItem'];
}

function OfApplication({ item }: Props): ReactElement {
  return (
    <QueryResult query={useOrganization(item.id)}>
      {(organization) => (
        <Bench
          item={item}
          recordPage={`/organizations/${item.id}`}
          decision={(desk) => <OrganizationDecision organization={organization} desk={desk} />}
        >
          <ReviewWarnings organization={organization} />
          <Company organization={organization} />
          <Licenses organization={organization} />
          <DocumentSummary organizationId={item.id} />
          <Contacts organization={organization} />
          <Application organization={organization} />
        </Bench>
      )}
    </QueryResult>
  );
}

function OfCompanyChange({ item }: Props): ReactElement {
  const t = useTexts(deskTexts);
  return (
    <QueryResult query={useOrganization(item.id)}>
      {(organization) => (
        <Bench
          item={item}
          recordPage={`/organizations/${item.id}`}
          decision={(desk) => <ChangeDecision organization={organization} desk={desk} />}
        >
          <ReviewWarnings organization={organization} />
          <Section title={t.difference}>
            <ChangeDifference organization={organization} />
          </Section>
          <DocumentSummary organizationId={item.id} />
          <Contacts organization={organization} />
        </Bench>
      )}
    </QueryResult>
  );
}

function CompanyOf({ id }: { id: string }): ReactElement {
  return (
    <QueryResult query={useOrganization(id)}>
      {(organization) => <Company organization={organization} />}
    </QueryResult>
  );
}

function OfDocument({ item }: Props): ReactElement {
  const t = useTexts(deskTexts);
  return (
    <QueryResult query={useDocument(item.id)}>
      {(stored) => (
        <Bench
          item={item}
          recordPage={`/documents?document=${item.id}`}
          decision={(desk) => <DocumentDecision stored={stored} desk={desk} />}
        >
          <Section title={t.kinds.DOCUMENT}>
            <Group gap="xs">
              <FileButton stored={stored} />
              <ExpiryBadge lastDay={stored.expirationDate} />
            </Group>
            <DocumentFacts stored={stored} />
            <Scan stored={stored} height="75vh" />
          </Section>
          <CompanyOf id={stored.organization.id} />
        </Bench>
      )}
    </QueryResult>
  );
}

function OfListing({ item }: Props): ReactElement {
  return (
    <QueryResult query={useReview(item.id)}>
      {(review) => (
        <Bench
          item={item}
          recordPage={editorPath(review.listing.productId)}
          decision={(desk) => <ListingDecision review={review} desk={desk} />}
        >
          <Paper p={{ base: 'md', sm: 'lg' }}>
            <ReviewBody review={review} />
          </Paper>
          <SupplierTrust listing={review.listing} />
        </Bench>
      )}
    </QueryResult>
  );
}

function Proposal({ record }: { record: Schemas['Destination'] }): ReactElement {
  const { fields } = useDestinationWording();
  const word = useValueWording({ inFull: true });
  const facts = Object.entries(shownDestination(record).facts).flatMap(([name, value]) => {
    const field = fields[name];
    return field ? { label: labelOf(field), value: word(value, field) } : [];
  });
  return (
    <Stack style={{ whiteSpace: 'pre-line' }}>
      <Facts items={facts} />
      {record.position && <MapView markers={[{ position: record.position, name: record.name }]} />}
    </Stack>
  );
}

function OfDestination({ item }: Props): ReactElement {
  const t = useTexts(deskTexts);
  const query = useQuery({
    queryKey: ['destinations', item.id],
    queryFn: () => loadDestination(item.id),
  });
  return (
    <QueryResult query={query}>
      {(record) => (
        <Bench
          item={item}
          recordPage={`/destinations/${item.id}/editor`}
          decision={(desk) => <DestinationActions record={record} desk={desk} />}
        >
          <Section title={t.proposal}>
            <Proposal record={record} />
          </Section>
        </Bench>
      )}
    </QueryResult>
  );
}

export const REVIEWS: Record<ReviewKind, (props: Props) => ReactElement> = {
  ORGANIZATION: OfApplication,
  DOCUMENT: OfDocument,
  COMPANY_CHANGE: OfCompanyChange,
  LISTING: OfListing,
  EDIT: OfListing,
  DESTINATION: OfDestination,
};
