// What a television of 2022 lacks, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = 87;

/** Whether a feature is missing from the oldest Chromium, or there only under another name. */
export function isLacking(feature) {
  const entries = [feature?.__compat?.support.chrome ?? { version_added: "1" }].flat();
  const isPlain = (entry) => !entry.flags && !entry.prefix && !entry.alternative_name;
  const since = (entry) => parseFloat(String(entry.version_added).replace("≤", ""));
  return !entries.some((entry) => isPlain(entry) && since(entry) <= OLDEST);
}

const BUILT_IN = ["Array", "String", "Object", "Promise", "Map", "Set", "RegExp", "Number", "Intl", "JSON", "Math"];
const OF_THE_PAGE = ["Node", "Element", "HTMLElement", "Document", "Navigator", "Crypto", "URL", "Blob"];

/** The methods that are too new on every common type that has them. */
function newMethods() {
  const types = [...BUILT_IN.map((name) => data.javascript.builtins[name]), ...OF_THE_PAGE.map((name) => data.api[name])];
  const members = types.flatMap(Object.entries).map(([name, feature]) => [name.replace("_static", ""), feature]);
  const old = new Set(members.filter(([, feature]) => !isLacking(feature)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
}

const methods = newMethods();

export const rule = {
  create: (context) => ({
    "CallExpression > MemberExpression.callee[computed=false]"({ property }) {
      if (property.type === "Identifier" && methods.has(property.name))
        context.report({ node: property, message: `Chromium ${OLDEST} has no ${property.name}().` });
    },
    "Program:exit"() {
      const { through, variables } = context.sourceCode.scopeManager.globalScope;
      for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
        const { name } = identifier;
        if (isLacking(data.api[name] ?? data.javascript.builtins[name] ?? data.api.Window[name]))
          context.report({ node: identifier, message: `Chromium ${OLDEST} has no ${name}.` });
      }
    },
  }),
};
