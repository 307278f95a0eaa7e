/** Whether such a document may hold a hazard. dnd5e has no type for traps, so most of its equipment holds none. */
export function canImport(systemId: string, documentName: string, type: string): boolean {
  if (systemId === "pf2e") return documentName === "Actor" && type === "hazard";
  return systemId === "dnd5e" && documentName === "Item" && type === "equipment";
}
