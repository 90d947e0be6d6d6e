import { defineEvent } from '../../../platform/domain-events';

/** A website was made or edited, so it may offer other products than before. */
export const websiteChanged = defineEvent<{ organizationId: string | null }>('website changed');
