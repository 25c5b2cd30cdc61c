import { ALGORITHM_CODES, ALGORITHM_NAMES } from '../model/usage-id.js';
import { LUA_SOURCES } from './sources.generated.js';

// A script's features are a bit set: bit `code` for each algorithm, and these. Lua creates every function of
// a script anew on each run, so a batch runs the script that has only what it needs.
/** An operation has several entries, or is not an admission. */
export const ENTRIES_FEATURE = 1;
/** The batch is one admission of one entry, which has limits. */
export const SINGLE_CALL_FEATURE = 1 << 16;

const REQUIRE = /^local (\w+) = require\('(.+)'\)$|require\('(.+?)'\)/gm;
/** Modules that have exactly this line share one, since each captured variable costs an allocation per run. */
const STRUCT_ALIASES = 'local read, write = struct.unpack, struct.pack\n';
const FINAL_RETURN = /(?<=^|\n)return (?=.*\n$)/;
const REFUND = /^local function refund\(.*?^end\n|, refund = refund/gms;

const scriptsByFeatures = new Map<number, string>();

/** The source of the script with these features. The same string is returned each time. */
export function getScript(features: number): string {
  let script = scriptsByFeatures.get(features);
  if (script === undefined) {
    const body = linkModule(selectModules(features), features & SINGLE_CALL_FEATURE ? 'single' : 'batch');
    script = `-- Weir\n${STRUCT_ALIASES}${body.replaceAll(STRUCT_ALIASES, '')}`;
    scriptsByFeatures.set(features, script);
  }
  return script;
}

/** The modules by path, without what `features` do not need. `algorithms` is a table of modules by code. */
function selectModules(features: number): Record<string, string> {
  const modules = { ...LUA_SOURCES };
  const namesByPath = Map.groupBy(
    ALGORITHM_NAMES.filter((name) => features & (1 << ALGORITHM_CODES[name])),
    (name) => `algorithms/${name.endsWith('bucket') ? 'bucket' : name}`,
  );
  let requires = '';
  let fields = '';
  for (const [path, names] of namesByPath) {
    const variable = `algorithm${ALGORITHM_CODES[names[0]!]}`;
    requires += `local ${variable} = require('${path}')\n`;
    for (const name of names) fields += `[${ALGORITHM_CODES[name]}] = ${variable}, `;
    if (!(features & ENTRIES_FEATURE)) modules[path] = modules[path]!.replace(REFUND, '');
  }
  modules.algorithms = `${requires}return { ${fields}}\n`;
  if (!(features & ENTRIES_FEATURE)) modules.entries = 'return nil\n';
  return modules;
}

/**
 * Redis has no `require`, so each is replaced by the module's source: in a block if it is at the top level, and
 * otherwise in a function, which costs nothing until that line runs.
 */
function linkModule(modules: Record<string, string>, path: string): string {
  return modules[path]!.replace(
    REQUIRE,
    (_, variable?: string, topLevelPath?: string, nestedPath?: string) => {
      if (nestedPath !== undefined) return `(function()\n${linkModule(modules, nestedPath)}end)()`;
      const result = `module_${topLevelPath!.replace(/\W/g, '_')}`;
      const body = linkModule(modules, topLevelPath!).replace(FINAL_RETURN, `${result} = `);
      return `local ${result}\ndo\n${body}end\nlocal ${variable} = ${result}`;
    },
  );
}
