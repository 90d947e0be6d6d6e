import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/inter/wght-italic.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './app/global.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followAppearance } from './app/appearance';
import { ignoreDoubleClicks } from './app/double-clicks';
import { reloadOnFailedModule } from './app/reload-guard';
import { followSession } from './kit/session';

followAppearance();
followSession();
ignoreDoubleClicks();
reloadOnFailedModule();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
