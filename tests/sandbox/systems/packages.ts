// The server's half of each system double: its version, sub-types and actors. clients.ts lists the other half.
import { dnd5ePackage } from "./dnd5e/package.js";

export const SYSTEM_PACKAGES = { dnd5e: dnd5ePackage };
