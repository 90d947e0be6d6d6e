import { createContext, use } from 'react';
import type { Feature } from './feature';
import { useLanguage } from './language';
import { type Menu, menuOf, type Viewer } from './menu';
import { useCan, useMe } from './session';

/** Provided by the app, since the kit knows no feature. */
export const Features = createContext<Feature[]>([]);

export function useViewer(): Viewer {
  return { me: useMe(), can: useCan(), language: useLanguage() };
}

export function useMenu(): Menu {
  return menuOf(use(Features), useViewer());
}
