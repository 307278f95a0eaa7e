import * as v from "valibot";
import { figure, identifier } from "../../schema.js";

export const number = figure;
export const orNull = v.nullable(number);
/** The characters whose players are told of it, if that is not everyone. */
export const audience = v.optional(v.array(identifier));
export const numbers = v.array(number);
/** The trials whose outcomes led here. One that comes round again is a cycle. */
export const chain = v.array(identifier);
/** It had `left` seconds to run at the game time `since`. */
export const timer = { left: number, since: number };
