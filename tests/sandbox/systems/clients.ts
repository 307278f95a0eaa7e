// The browser's half of each system double: `init`, its translations, and where tokens find hit points.
import { dnd5eClient } from "./dnd5e/client.js";

export const SYSTEM_CLIENTS = { dnd5e: dnd5eClient };
