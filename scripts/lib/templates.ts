// Handlebars reads a bare {{floor}} as a call if any system or module has registered a helper of that name.
// So the templates are shipped with each such name rewritten as a path, which can only be a value.
import Handlebars from "handlebars";
import type { Plugin } from "vite";

type Statement = hbs.AST.MustacheStatement | hbs.AST.BlockStatement;

function isBare({ path, params, hash }: Statement): boolean {
  return (
    path.type === "PathExpression" &&
    params.length === 0 &&
    !hash &&
    isOneName(path as hbs.AST.PathExpression)
  );
}

function isOneName({ original }: hbs.AST.PathExpression): boolean {
  return /^@?[^./]+$/.test(original) && original !== "this";
}

class BareNames extends Handlebars.Visitor {
  readonly found: hbs.AST.PathExpression[] = [];

  override MustacheStatement(mustache: hbs.AST.MustacheStatement): void {
    if (isBare(mustache)) this.found.push(mustache.path as hbs.AST.PathExpression);
  }

  override BlockStatement(block: hbs.AST.BlockStatement): void {
    const where = `line ${block.loc.start.line}`;
    if (isBare(block))
      throw new Error(`${where}: write {{#if}}, {{#each}} or {{#with}} before ${block.path.original}`);
    if (block.program?.blockParams)
      throw new Error(`${where}: a name given by "as |…|" would be rewritten too`);
    super.BlockStatement(block);
  }
}

/** `{{floor}}` becomes `{{this.floor}}`, and `{{@index}}` becomes `{{@this.index}}`. */
export function withoutBareNames(template: string): string {
  const names = new BareNames();
  names.accept(Handlebars.parse(template));
  const lines = template.split("\n");
  for (const { loc, data } of names.found.reverse()) {
    const line = lines[loc.start.line - 1] ?? "";
    const column = loc.start.column + (data ? 1 : 0);
    lines[loc.start.line - 1] = `${line.slice(0, column)}this.${line.slice(column)}`;
  }
  return lines.join("\n");
}

/** What the compiler writes into every block for runtimes before 4.6, and for the text of errors in strict mode. */
const UNUSED = [
  / \|\| function\(parent, propertyName\) \{[^]*?return undefined\s*\}/g,
  /,"loc":\{"start":\{"line":\d+,"column":\d+\},"end":\{"line":\d+,"column":\d+\}\}/g,
];

/** The source of what `Handlebars.template` takes, with the option that Foundry compiles its own templates with. */
export function precompiled(template: string): string {
  const source = Handlebars.precompile(withoutBareNames(template), { preventIndent: true }) as string;
  return UNUSED.reduce((shorter, pattern) => shorter.replace(pattern, ""), source);
}

/** An imported template is compiled, so that no window waits for that. With `?text` it is its text, which is smaller. */
export function templates(): Plugin {
  return {
    name: "templates",
    transform: {
      filter: { id: /\.hbs(\?text)?$/ },
      handler: (text, id) => ({
        code: `export default ${id.endsWith("?text") ? JSON.stringify(withoutBareNames(text)) : precompiled(text)};`,
        map: { mappings: "" },
        moduleType: "js",
      }),
    },
  };
}
