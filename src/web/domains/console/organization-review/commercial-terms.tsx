import type { ReactElement } from 'react';
import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Facts, Section } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { planTexts } from '../../suppliers/plans/texts';

export function CommercialTerms({
  organization,
}: {
  organization: Schemas['Organization'];
}): ReactElement {
  const t = useTexts(organizationTexts);
  const words = useTexts(TERM_WORDS);
  const { types } = useTexts(planTexts);
  const format = useFormat();
  const { contract, paymentProvider, saasPackageType, packageType } = organization;
  return (
    <Section title={t.commercial}>
      <Facts
        items={[
          {
            label: t.tabs.contract,
            value: contract
              ? `#${contract.number} · ${format.date(contract.startDate)}`
              : t.noContract,
          },
          {
            label: words.paymentProvider,
            value: paymentProvider && words.providers[paymentProvider],
          },
          { label: t.tabs.plan, value: saasPackageType },
          { label: t.packageType, value: packageType && types[packageType] },
        ]}
      />
    </Section>
  );
}
