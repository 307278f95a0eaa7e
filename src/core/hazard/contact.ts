export interface Contact<Area> {
  /** The index of the step that enters the area. */
  step: number;
  area: Area;
}

/**
 * Each time that a path enters one of the areas, in order. Its first step is where the mover
 * already stands, so an area that they start in counts only once they have left it.
 */
export function contactsAlong<Step, Area>(
  path: Step[],
  areas: Area[],
  touches: (step: Step, area: Area) => boolean,
): Contact<Area>[] {
  const contacts: Contact<Area>[] = [];
  let inside: Area[] = [];
  for (const [index, step] of path.entries()) {
    const touched = areas.filter((area) => touches(step, area));
    const entered = index === 0 ? [] : touched.filter((area) => !inside.includes(area));
    contacts.push(...entered.map((area) => ({ step: index, area })));
    inside = touched;
  }
  return contacts;
}
