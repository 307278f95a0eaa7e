import * as v from "valibot";
import { DIFFICULTIES } from "../../rulesets/rule-set.js";
import { flag, oneOf, wholeNumber } from "../../schema.js";
import { COMPLEXITIES } from "../../trial/party.js";

/** With its level, these decide what a challenge takes to win and what it pays. */
export const sizeFields = {
  complexity: v.optional(wholeNumber(1, COMPLEXITIES.length), 1),
  difficulty: v.optional(oneOf(DIFFICULTIES), "moderate"),
  halveFailures: v.optional(flag, false),
};
