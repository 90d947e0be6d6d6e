import { inject, onTestFinished } from 'vitest';
import { openKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { testClock } from './clock';
import { newPlace } from './templates';

export async function placeFrom(template) {
  const { variables, discard } = await newPlace(inject('templates'), template);
  onTestFinished(discard);
  return variables;
}

export async function open(variables, options = {}) {
  return openKervan(readConfig(variables), { clock: testClock(), ...options });
}

export async function sqlIn(installation, text) {
  return installation.services.engine.connect(({ query }) => query(text));
}
