/** What a TypeScript or JavaScript file defines, read without running it. */
import { parser } from "@lezer/javascript";
import type { Outline } from "../orders.js";

type Node = ReturnType<typeof parser.parse>["topNode"];

export function outlineOf(source: string): Outline {
  const textOf = (node?: Node | null): string => (node ? source.slice(node.from, node.to) : "");
  const definitions: { name: string; documented: boolean }[] = [];
  const globals: string[] = [];
  const define = (name: string, node: Node): void => {
    definitions.push({ name, documented: node.prevSibling?.name === "BlockComment" });
  };

  const script = parser.configure({ dialect: "ts" }).parse(source).topNode;
  for (let statement = script.firstChild; statement; statement = statement.nextSibling) {
    const node = statement.name === "ExportDeclaration" ? statement.lastChild : statement;
    const name = textOf(node?.getChild("VariableDefinition"));
    if (!node || !name || node.name === "ImportDeclaration") continue;
    if (node.name === "VariableDeclaration" && !node.getChild("ArrowFunction")) {
      globals.push(...node.getChildren("VariableDefinition").map(textOf));
      continue;
    }
    define(name, statement);
    for (const method of node.getChild("ClassBody")?.getChildren("MethodDeclaration") ?? []) {
      const key =
        method.getChild("PropertyDefinition") ?? method.getChild("PrivatePropertyDefinition");
      if (key) define(`${name}.${textOf(key)}`, method);
    }
  }
  return { header: /^(#!.*)?\s*\/[/*]/.test(source), definitions, globals };
}
