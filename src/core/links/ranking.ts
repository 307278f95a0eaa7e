// Parts a graph into the groups that hang together, and gives each node a rank: causes before their effects.

export interface Edge {
  from: string;
  to: string;
}

export interface Group<E extends Edge> {
  nodes: string[];
  edges: E[];
}

function neighbours(nodes: string[], pairs: [string, string][]): Map<string, string[]> {
  const next = new Map(nodes.map((node): [string, string[]] => [node, []]));
  for (const [from, to] of pairs) next.get(from)?.push(to);
  return next;
}

/** In the order of their first nodes. */
export function groupsOf<E extends Edge>(nodes: string[], edges: E[]): Group<E>[] {
  const pairs = edges.flatMap(({ from, to }): [string, string][] => [
    [from, to],
    [to, from],
  ]);
  const beside = neighbours(nodes, pairs);
  const groupOf = new Map<string, Group<E>>();
  const groups: Group<E>[] = [];
  for (const node of nodes) {
    if (!groupOf.has(node)) {
      const group = { nodes: [], edges: [] };
      const members = new Set([node]);
      for (const member of members) for (const other of beside.get(member) ?? []) members.add(other);
      for (const member of members) groupOf.set(member, group);
      groups.push(group);
    }
    groupOf.get(node)?.nodes.push(node);
  }
  for (const edge of edges) groupOf.get(edge.from)?.edges.push(edge);
  return groups;
}

/** Each node comes before those that it leads to, except by the edge that closes a cycle. */
function causesFirst(nodes: string[], next: Map<string, string[]>, led: Set<string>): string[] {
  const seen = new Set<string>();
  const finished: string[] = [];
  for (const root of [...nodes.filter((node) => !led.has(node)), ...nodes]) {
    if (seen.has(root)) continue;
    seen.add(root);
    const stack = [{ node: root, done: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const other = next.get(top.node)?.[top.done++];
      if (other === undefined) {
        finished.push(top.node);
        stack.pop();
      } else if (!seen.has(other)) {
        seen.add(other);
        stack.push({ node: other, done: 0 });
      }
    }
  }
  return finished.reverse();
}

/** The lowest is 0. */
export function ranksOf({ nodes, edges }: Group<Edge>): Map<string, number> {
  const pairs = edges
    .filter(({ from, to }) => from !== to)
    .map(({ from, to }): [string, string] => [from, to]);
  const next = neighbours(nodes, pairs);
  const order = causesFirst(nodes, next, new Set(pairs.map(([, to]) => to)));
  const places = new Map(order.map((node, place) => [node, place]));
  const ranks = new Map(nodes.map((node) => [node, 0]));
  const rankOf = (node: string): number => ranks.get(node) ?? 0;
  const effectsOf = (node: string): string[] =>
    next.get(node)?.filter((other) => (places.get(other) ?? 0) > (places.get(node) ?? 0)) ?? [];

  for (const node of order)
    for (const other of effectsOf(node)) ranks.set(other, Math.max(rankOf(other), rankOf(node) + 1));
  // A first cause stands just before its nearest effect.
  for (const node of order.filter((one) => rankOf(one) === 0)) {
    const effects = effectsOf(node).map(rankOf);
    if (effects.length > 0) ranks.set(node, Math.min(...effects) - 1);
  }
  return ranks;
}
