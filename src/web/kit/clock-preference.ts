import { definePreference } from './preferences';

export const clockPreference = definePreference('clock', ['24', '12']);
