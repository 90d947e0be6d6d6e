/** What the supplier did with an agent's reservation. */
export const AGENT_NEWS = ['CONFIRMED', 'CHANGED', 'CANCELLED'] as const;
export type AgentNews = (typeof AGENT_NEWS)[number];

/** HAND_BACK asks the agent to return money to its guest, and COLLECT to take more. */
export const AGENT_NOTICE_KINDS = [...AGENT_NEWS, 'HAND_BACK', 'COLLECT'] as const;
