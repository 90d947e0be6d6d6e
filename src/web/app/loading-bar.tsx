import { useRouterState } from '@tanstack/react-router';
import { useEffect, useState, type ReactElement } from 'react';
import classes from './frame.module.css';
import { router } from './router';

type Phase = 'idle' | 'running' | 'complete' | 'fading';

const THROTTLE_MS = 200;
const HIDE_DELAY_MS = 500;
const RESET_DELAY_MS = 400;

/** The phase that comes next, and after how long. A quick load never leaves `idle`. */
function nextStep(phase: Phase, loading: boolean): [Phase, number] | undefined {
  if (loading) return phase === 'running' ? undefined : ['running', THROTTLE_MS];
  if (phase === 'complete') return ['fading', HIDE_DELAY_MS];
  if (phase === 'fading') return ['idle', RESET_DELAY_MS];
  return undefined;
}

export function LoadingBar(): ReactElement {
  const loading = useRouterState({ router, select: (state) => state.isLoading });
  const [phase, setPhase] = useState<Phase>('idle');
  if (phase === 'running' && !loading) setPhase('complete');

  useEffect(() => {
    const step = nextStep(phase, loading);
    if (!step) return;
    const [next, delay] = step;
    const timer = setTimeout(() => setPhase(next), delay);
    return () => clearTimeout(timer);
  }, [phase, loading]);

  return <div id="loading-bar" className={classes.loadingBar} data-phase={phase} aria-hidden />;
}
