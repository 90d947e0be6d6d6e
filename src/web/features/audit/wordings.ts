import type { Audited } from '../../../shared/features/audit/schemas';
import { categoryContent } from '../../../shared/features/categories/schemas';
import { placeCategoryContent, tagContent } from '../../../shared/features/dictionaries/schemas';
import { featuredContent } from '../../../shared/features/featured-categories/schemas';
import { useContentHistory } from '../../kit/content/values';
import { coded, type HistoryWording } from '../../kit/history';
import { useTexts } from '../../kit/language';
import { staffRoleTexts } from '../../kit/staff-roles';
import { adminTexts } from '../admins/texts';
import { useAgreementWording } from '../agreements/agreement-parts';
import { useBinWording } from '../banks/parts';
import { bankTexts } from '../banks/texts';
import { contactTexts } from '../contacts/texts';
import { useDestinationWording } from '../destinations/destination-parts';
import { dictionaryTexts } from '../dictionaries/texts';
import { useDocumentWording } from '../documents/document-view';
import { useEventWording } from '../events/event-parts';
import { useRateWording } from '../exchange-rates/rate-form';
import { featuredTexts } from '../featured-categories/texts';
import { useOrganizationWording } from '../organizations/organization-history';
import { mappingTexts } from '../partners/mapping-texts';
import { useConnectionWording } from '../partners/parts';
import { apiKeyTexts, partnerTexts } from '../partners/texts';
import { usePlaceWording } from '../places/place-wording';
import { usePlanWording } from '../plans/plan-form';
import { useProductWording } from '../product-editor/history-fields';
import { useSetWording } from '../product-sets/set-form';
import { useReservationWording } from '../reservations/reservation-history';
import { useStaffWording } from '../staff/staff-forms';
import { useStatementWording } from '../statements/parts';
import { templateTexts } from '../templates/texts';
import { useTerminalWording } from '../terminals/parts';
import { usePageWording, useWebsiteWording } from '../websites/parts';

/** Each kind of record is worded as on its own timeline. */
export function useWordings(): Record<Audited, HistoryWording> {
  const product = useProductWording();
  const { happened: actions, categories } = useTexts(dictionaryTexts);
  const agreement = useAgreementWording();
  const document = useDocumentWording();
  const template = useTexts(templateTexts);
  return {
    Agreement: agreement,
    ApiKey: {
      fields: { staffRole: coded(useTexts(apiKeyTexts).role, useTexts(staffRoleTexts)) },
    },
    Connection: useConnectionWording(),
    Mapping: { fields: useTexts(mappingTexts).fields },
    Partner: { fields: useTexts(partnerTexts).partnerFields },
    Bank: { fields: useTexts(bankTexts).fields },
    Bin: useBinWording(),
    ExchangeRate: useRateWording(),
    Statement: useStatementWording(),
    Terminal: useTerminalWording(),
    Document: document,
    LicenseRule: { fields: document.fields },
    Plan: usePlanWording(),
    StandardTerms: agreement,
    Template: {
      fields: { subject: template.subject, body: template.body },
      actions: { reset: template.reset.done },
    },
    Admin: { fields: {}, actions: useTexts(adminTexts).happened },
    Category: { fields: { ...useContentHistory(categoryContent), ...categories.fields }, actions },
    Contact: { fields: {}, actions: useTexts(contactTexts).happened },
    Page: usePageWording(),
    ProductSet: useSetWording(),
    Website: useWebsiteWording(),
    Destination: useDestinationWording(),
    Event: useEventWording(),
    FeaturedCategory: {
      fields: { ...useContentHistory(featuredContent), ...useTexts(featuredTexts).fields },
    },
    GuestType: product,
    Listing: product,
    Media: product,
    Organization: useOrganizationWording(),
    Package: product,
    Place: usePlaceWording(),
    PlaceCategory: { fields: useContentHistory(placeCategoryContent), actions },
    PriceContract: product,
    Product: product,
    QuotaContract: product,
    Reservation: useReservationWording(),
    Staff: useStaffWording(),
    Tag: { fields: useContentHistory(tagContent), actions },
  };
}
