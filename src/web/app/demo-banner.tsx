import type { ReactElement } from 'react';
import { runtime } from '../api/runtime';
import { useTexts } from '../kit/language';
import classes from './frame.module.css';
import { frameTexts } from './texts';

export function DemoBanner(): ReactElement | null {
  const texts = useTexts(frameTexts).demo;
  if (!runtime.demo) return null;
  return (
    <aside className={classes.demoBanner} aria-label="Demo">
      {texts.notice}
      {runtime.demo.stale && (
        <>
          {` ${texts.stale} `}
          <code>kervan serve --demo --reset</code>
        </>
      )}
    </aside>
  );
}
