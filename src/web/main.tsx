import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/inter/wght-italic.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './app/global.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAppearance } from './app/appearance';
import { Providers } from './app/providers';

followAppearance();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Providers>{null}</Providers>
  </StrictMode>,
);
