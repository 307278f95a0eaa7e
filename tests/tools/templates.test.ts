import Handlebars from "handlebars";
import { expect, it } from "vitest";
import { filesUnder, readText } from "../../scripts/lib/files.js";
import { precompiled, withoutBareNames } from "../../scripts/lib/templates.js";

const CORE_HELPERS =
  `and checked concat disabled each eq gt if ifThen localize lookup lt ne not numberFormat object or
  selectOptions unless with`.split(/\s+/);

it("no helper can take the place of a value", () => {
  const handlebars = Handlebars.create();
  for (const name of ["floor", "modifier", "index", "thistle"])
    handlebars.registerHelper(name, () => "taken");
  const template = `{{floor}} {{{modifier}}} {{thistle~}}
    {{#each rows}} {{@index}}:{{this}}{{../floor}}{{else if floor}}{{modifier}}{{/each}}`;
  const context = { floor: 2, modifier: "<+3>", thistle: "é", rows: ["a", "b"] };
  expect(handlebars.compile(template)(context)).toContain("taken");
  expect(handlebars.compile(withoutBareNames(template))(context)).toBe("2 <+3> é 0:a2 1:b2");
});

it("every shipped template asks Handlebars only for Foundry's own helpers", () => {
  const asked = filesUnder(".", "templates").flatMap((file) => {
    const code = Handlebars.precompile(withoutBareNames(readText(".", file)));
    return [...code.matchAll(/lookupProperty\(helpers,"([^"]+)"\)/g)].map(([, name]) => ({ file, name }));
  });
  expect(asked.map(({ name }) => name)).toContain("localize");
  expect(asked.filter(({ name }) => !CORE_HELPERS.includes(name))).toEqual([]);
});

it("a template that the build has compiled and shortened draws what its text does", () => {
  const handlebars = Handlebars.create();
  handlebars.registerPartial("row", "<i>{{name}}\n{{extra}}</i>");
  const template = `{{#each rows}}\n  {{> row extra=../title}}\n{{else}}none{{/each}}{{lookup rows "length"}}`;
  const context = { title: "<b>", rows: [{ name: "a" }, { name: "b" }] };
  const source = precompiled(template);
  expect(source).not.toMatch(/"loc"|hasOwnProperty/);
  const draw = handlebars.template(new Function(`return ${source}`)());
  expect(draw(context)).toBe(handlebars.compile(template, { preventIndent: true })(context));
});

it.each(["{{#floor}}x{{/floor}}", "{{#each rows as |row|}}{{row}}{{/each}}"])("refuses %s", (template) => {
  expect(() => withoutBareNames(template)).toThrow(/^line 1/);
});
