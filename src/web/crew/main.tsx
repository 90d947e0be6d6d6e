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
import { languagePreference } from '../kit/language';
import { readStored } from '../api/storage';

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

// Someone who comes by a link has never chosen a language.
if (!readStored('language') && navigator.language.startsWith('tr')) {
  try {
    languagePreference.set('tr');
  } catch {
    // The browser blocks storage, and the page stays in English.
  }
}

followAppearance();
ignoreDoubleClicks();
void keepInStep();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CrewApp />
  </StrictMode>,
);
