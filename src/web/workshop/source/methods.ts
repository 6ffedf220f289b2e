/** The methods of a file's classes, in either language. The parsers read past a syntax error. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

export interface Method {
  readonly name: string;
  /** Where its name is, in characters from the start of the source. */
  readonly at: number;
  /** The names of all the methods of its class. */
  readonly siblings: readonly string[];
}

const SYNTAX = {
  python: {
    ...{ parser: pythonLanguage.parser, class: "ClassDefinition", base: "ArgList" },
    ...{ body: "Body", method: "FunctionDefinition", name: "VariableName" },
  },
  typescript: {
    ...{ parser: typescriptLanguage.parser, class: "ClassDeclaration", base: "extends" },
    ...{ body: "ClassBody", method: "MethodDeclaration", name: "PropertyDefinition" },
  },
};

/** Only of classes that extend another, as a bot's does. */
export function methodsIn(path: string, source: string): Method[] {
  const syntax = path.endsWith(".py") ? SYNTAX.python : SYNTAX.typescript;
  const methods: Method[] = [];
  syntax.parser.parse(source).iterate({
    enter({ name, node }) {
      if (name !== syntax.class || !node.getChild(syntax.base)) return;
      const declared = node.getChild(syntax.body)?.getChildren(syntax.method) ?? [];
      const names = declared.flatMap((method) => method.getChild(syntax.name) ?? []);
      const siblings = names.map(({ from, to }) => source.slice(from, to));
      methods.push(...names.map(({ from }, at) => ({ name: siblings[at], at: from, siblings })));
    },
  });
  return methods;
}
