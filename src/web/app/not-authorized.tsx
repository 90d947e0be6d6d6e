import { IconLock } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../kit/language';
import { DeadEnd } from './dead-end';
import { frameTexts } from './texts';

export function NotAuthorized(): ReactElement {
  return <DeadEnd icon={IconLock} {...useTexts(frameTexts).notAuthorized} />;
}
