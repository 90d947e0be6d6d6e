import { listTerminals } from '../domains/payments/terminals/queries';
import {
  startTrial,
  takeHandover,
  takeTrialCallback,
} from '../domains/payments/terminals/trial-payments';
import { terminalQuery } from '../../shared/payments/terminals/schemas';
import { found } from '../platform/refusal';
import type { Cast } from './organizations';
import type { Stage } from './stage';

/** The first supplier tried its terminal before it took a guest's payment. */
export async function seedTrialPayment(stage: Stage, { supplier }: Cast): Promise<void> {
  const when = stage.at(-68);
  const context = stage.as(supplier, when);
  const { items } = await context.transaction((tx) => listTerminals(tx, terminalQuery.parse({})));
  const input = { amount: 1000, currency: 'TRY', instalments: 1 } as const;
  const { id } = await startTrial(context, found(items).id, input, '');
  const handover = await context.transaction((tx) => takeHandover(tx, id));
  const { fields } = await stage.bankAt(when).decide(handover?.fields ?? {}, true);
  await takeTrialCallback(context, id, fields);
}
