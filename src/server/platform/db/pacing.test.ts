import { expect, onTestFinished, test, vi } from 'vitest';
import { withPauses } from './pacing';

test('long work runs one piece at a time, and leaves a quarter of the time free, even if it fails', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const paced = withPauses();
  const start = performance.now();
  const events = [];
  const note = (event) => events.push(`${event} at ${performance.now() - start}`);
  const run = (name, ms) =>
    paced(async () => {
      note(`${name} starts`);
      await new Promise((resolve) => setTimeout(resolve, ms));
      if (name === 'import') throw new Error('Failed');
    }).then(
      () => note(`${name} is done`),
      () => note(`${name} fails`),
    );

  const all = Promise.all([run('export', 3000), run('import', 300), run('backup', 30)]);
  await vi.runAllTimersAsync();
  await all;
  expect(events).toEqual([
    'export starts at 0',
    'export is done at 3000',
    'import starts at 4000',
    'import fails at 4300',
    'backup starts at 4400',
    'backup is done at 4430',
  ]);
});
