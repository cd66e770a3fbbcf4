// Prints the changes between two OpenAPI documents that would break a client of the first, one a line.
import { readFileSync } from "node:fs";
import { apiCompare } from "api-smart-diff";
import { parse } from "yaml";

// Clients must survive new event types, but the list of known ones in UnknownEvent would look like a narrowing.
function load(file) {
  const document = parse(readFileSync(file, "utf8"));
  delete document.components.schemas.UnknownEvent.properties.type.not;
  return document;
}

const [before, after] = process.argv.slice(2).map(load);
for (const change of apiCompare(before, after).diffs) {
  if (change.type === "breaking") console.log(change.action, change.path.join(" > "));
}
