import sanitizeHtml from "sanitize-html";
import { embeddedOf } from "../common/schema.js";

const CORE_HTML_FIELDS = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const OPTIONS = {
  allowedTags: false,
  allowedAttributes: false,
  allowVulnerableTags: true,
  exclusiveFilter: ({ tag }) => tag === "script" || tag === "style",
  transformTags: {
    "*": (tagName, attribs) => ({
      tagName,
      attribs: Object.fromEntries(Object.entries(attribs).filter(([name]) => !name.startsWith("on"))),
    }),
  },
};

function cleanPath(object, [key, ...rest]) {
  if (!object || typeof object !== "object") return;
  for (const name of key === "*" ? Object.keys(object) : [key]) {
    if (rest.length) cleanPath(object[name], rest);
    else if (typeof object[name] === "string") object[name] = sanitizeHtml(object[name], OPTIONS);
  }
}

/** Strips scripts and inline handlers, in place, from the HTML fields of a source or an update. */
export function sanitize(documentName, type, data, documentTypes) {
  const declared = documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((one) => `system.${one}`)]) {
    cleanPath(data, path.split("."));
  }
  for (const [child, field] of embeddedOf(documentName)) {
    for (const one of data[field] ?? []) sanitize(child, one.type, one, documentTypes);
  }
}
