import { Box, SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../kit/language';
import type { PageLink } from '../../../kit/menu';
import { useMenu } from '../../../kit/navigation';
import { Page, Section } from '../../../kit/page';
import { PageRow } from '../../../kit/page-links';

const texts = defineTexts({
  en: {
    description: 'What is set up once, and changed now and then.',
    unused: 'Not in use yet',
    unusedHint: 'These pages join the navigation once you add the first record.',
    agents: 'Let hotel desks and agencies sell for you.',
    resources: 'Add a vehicle, boat, guide or driver under Resources, and plan pick-ups with them.',
  },
  tr: {
    description: 'Bir kez kurulan, ara sıra değiştirilen bilgiler.',
    unused: 'Henüz kullanılmayanlar',
    unusedHint: 'İlk kaydı eklediğinizde bu sayfalar menüde yerini alır.',
    agents: 'Otel satış masaları ve acenteler sizin adınıza satış yapsın.',
    resources: 'Kaynaklar’a araç, tekne, rehber veya şoför ekleyin, seferlerinizi planlayın.',
  },
});

function Rows({ pages }: { pages: PageLink[] }): ReactElement {
  return (
    <Box mx="-sm">
      {pages.map((page) => (
        <PageRow key={page.to} page={page} />
      ))}
    </Box>
  );
}

export function SettingsPage(): ReactElement {
  const t = useTexts(texts);
  const { settings, sections, unused } = useMenu();
  const lacking = (['agents', 'resources'] as const).filter((need) => unused[need].length > 0);

  return (
    <Page title={settings.label} description={t.description}>
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="lg">
        {sections.map(({ label, pages }) => (
          <Section key={label} title={label}>
            <Rows pages={pages} />
          </Section>
        ))}
      </SimpleGrid>
      {lacking.length > 0 && (
        <Section title={t.unused} description={t.unusedHint}>
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
            {lacking.map((need) => (
              <div key={need}>
                <Text mb={4}>{t[need]}</Text>
                <Rows pages={unused[need]} />
              </div>
            ))}
          </SimpleGrid>
        </Section>
      )}
    </Page>
  );
}
