// Results that are slow to work out and never change.

const all: Map<string, unknown>[] = [];

/** It starts afresh once it holds more than `most`. */
export function memo<Value>(most: number): (key: string, workOut: () => Value) => Value {
  const known = new Map<string, Value>();
  all.push(known);
  return (key, workOut) => {
    if (known.size > most) known.clear();
    if (!known.has(key)) known.set(key, workOut());
    return known.get(key) as Value;
  };
}

/** Works it out once for each object, which must never change. */
export function oncePer<Subject extends object, Value>(
  workOut: (subject: Subject) => Value,
): (subject: Subject) => Value {
  const known = new WeakMap<Subject, Value>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, workOut(subject));
    return known.get(subject) as Value;
  };
}

/** For timing the first use. */
export function forgetMemos(): void {
  for (const known of all) known.clear();
}
