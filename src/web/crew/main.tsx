import '@mantine/core/styles.css';
import '../app/global.css';

import { MantineProvider } from '@mantine/core';
import { type ReactElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAppearance, useColorScheme } from '../app/appearance';
import { ignoreDoubleClicks } from '../app/double-clicks';
import { LanguageSwitcher, ThemeSwitcher } from '../app/switchers';
import { cssVariablesResolver, theme } from '../app/theme';
import { CrewPage } from '../domains/operations/crew/crew-page';
import { keepInStep } from '../domains/operations/crew/sync';
import { suggestLanguage } from '../kit/language';

/** The crew's page is built apart from the portal, so its service worker holds none of the portal's code. */
function CrewApp(): ReactElement {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariablesResolver}
      forceColorScheme={useColorScheme()}
    >
      <CrewPage
        switchers={
          <>
            <LanguageSwitcher />
            <ThemeSwitcher />
          </>
        }
      />
    </MantineProvider>
  );
}

if (navigator.language.startsWith('tr')) suggestLanguage('tr');

followAppearance();
ignoreDoubleClicks();
void keepInStep();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CrewApp />
  </StrictMode>,
);
