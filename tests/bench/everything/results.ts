// Gathers the times into one list, worst first by its share of the target.
export const [ANSWER_MS, OPEN_MS, COMMAND_MS] = [50, 100, 1000];

const rows = new Map();

/** `times` has the first try, and then the later ones. */
export function note(subject, size, { name, target, times: [first, ...later] }) {
  const label = `${subject}: ${name}`;
  const again = later.toSorted((a, b) => a - b)[Math.floor(later.length / 2)];
  rows.set(label, { ...rows.get(label), label, target, [size]: [first, again].map(Math.round) });
}

const shareOf = ({ usual = [], large = [], target }) => Math.max(...usual, ...large) / target;

export const missesIn = () => [...rows.values()].filter((row) => shareOf(row) > 1);

export function markdownOf() {
  const lines = [...rows.values()]
    .sort((a, b) => shareOf(b) - shareOf(a))
    .map((row) => {
      const share = `${Math.round(100 * shareOf(row))}%`;
      const times = [row.usual, row.large].map((pair) => pair?.join(", ") ?? "");
      return [row.label, ...times, row.target, shareOf(row) > 1 ? `**${share}, missed**` : share];
    });
  const heads = ["Step", "Usual: first, again", "Ten times: first, again", "Target", "Worst, of the target"];
  const table = [heads, heads.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`);
  return `\nTimes are in milliseconds. Of ${rows.size} steps, ${missesIn().length} miss.\n\n${table.join("\n")}\n`;
}
