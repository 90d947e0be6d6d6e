// A worker's entry is JavaScript, and the trial's tasks are served from the source.
import 'tsx';

await import('./trial-tasks.ts');
