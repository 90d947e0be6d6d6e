import { addDays, after, instantAt, localDateAt, MINUTE } from '../../shared/dates';
import type { Language } from '../../shared/language';
import type { Actor } from '../platform/actor';
import { type Context, createContext, type Services } from '../platform/context';
import { demoBank, withDemoBank } from './bank/demo-bank';
import type { NestpayBank } from './bank/nestpay-bank';

/** Lets the demo play its story through the real use cases, as different users on past days. */
export interface Stage {
  /** The real present, which no scene may pass. */
  now: Date;
  /** The local date some days from today. */
  day: (offset: number) => string;
  /** A moment on such a day, in the platform's zone. */
  at: (offset: number, time?: string) => Date;
  /** When one of several sales was made, if they came in evenly over the days that the dashboard compares. */
  soldAt: (index: number, count: number) => Date;
  as: (actor: Actor, when: Date, language?: Language) => Context;
  bankAt: (when: Date) => NestpayBank;
}

/** The last 30 days and the 30 before them. The demo's other scenes fill the last few. */
const SELLING = { from: -59, to: -4 };

export function createStage(services: Services): Stage {
  const now = services.clock.now();
  const { timeZone } = services.settings;
  const day: Stage['day'] = (offset) => addDays(localDateAt(now, timeZone), offset);
  // The story's messages stay in the outbox, even where providers are configured.
  const providers = { ...services.providers, mail: null, sms: null };

  const servicesAt = (when: Date): Services => {
    const then = { ...services, providers, clock: { now: () => when } };
    return { ...then, providers: { ...providers, outbound: withDemoBank(then) } };
  };
  return {
    now,
    day,
    bankAt: (when) => demoBank(servicesAt(when)),
    at: (offset, time = '10:00') => instantAt(day(offset), time, timeZone),
    soldAt(index, count) {
      const offset = SELLING.from + Math.floor(((SELLING.to - SELLING.from + 1) * index) / count);
      return after(instantAt(day(offset), '09:00', timeZone), ((index * 47) % 540) * MINUTE);
    },
    as: (actor, when, language = 'en') => createContext(servicesAt(when), actor, language),
  };
}
