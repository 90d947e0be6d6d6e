/** The name under which the history records what a guest did through their link. */
export const GUEST_ACTOR = 'Guest (own link)';
