import { writeFileSync } from 'node:fs';
import { serveTasks } from '../../src/server/platform/workers/serve-tasks';

// Tasks that misbehave in each way that a real one can.
const kept = [];
const WORK = {
  id: () => process.pid,
  spin: (fileForId) => {
    if (fileForId) writeFileSync(fileForId, String(process.pid));
    for (;;);
  },
  fillHeap: () => {
    for (let count = 0; count < 100; count++) kept.push(new Array(1_000_000).fill(count));
    for (;;);
  },
  fillNativeMemory: () => {
    for (let count = 0; count < 50; count++) kept.push(Buffer.alloc(10_000_000, 1));
    for (;;);
  },
  fail: () => {
    throw new Error('A bug');
  },
  exit: () => process.exit(3),
};

serveTasks(Object.entries(WORK).map(([name, work]) => ({ name, load: async () => work })));
