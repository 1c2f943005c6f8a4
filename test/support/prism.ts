// Reads as much of the PRISM language as `export` writes, so that its models can be checked without PRISM.

const toJs = (expression) =>
  expression
    .replace(/(?<![<>!])=/g, "===")
    .replace(/[&|]/g, "$&$&")
    .replace(/\b(min|max|ceil|floor)\(/g, "Math.$1(");

/** The value of each property in turn. Throws if a variable leaves its range, or no single command applies. */
export function checkModel(text, properties, mostStates) {
  const model = text.replace(/\/\/.*/g, "");
  const all = (pattern, source = model) => [...source.matchAll(pattern)].map((match) => match.slice(1));
  const named = new Map(all(/(?:const int|formula|label) ("?\w+"?) = ([^;]*);/g));
  const expand = (expression) =>
    expression.replace(/"\w+"|\w+/g, (word) => (named.has(word) ? `(${expand(named.get(word))})` : word));
  const variables = all(/(\w+) : (?:bool|\[(\S+)\.\.(\S+)\]) init (\S+);/g);
  const names = variables.map(([name]) => name);
  const compile = (expression) => new Function(`[${names}] = []`, `return ${toJs(expand(expression))}`);
  const ranges = variables.map(([, low = "0", high = "1"]) => [compile(low)(), compile(high)()]);
  const commands = all(/\[(\w*)\] ([^;[]*) ->([^;]*);/g).map(([action, guard, branches]) => ({
    action,
    guard: compile(guard),
    branches: branches.split(/\+\s*\n/).map((branch) => ({
      chance: compile(/^\s*(\d+\/\d+) :/.exec(branch)?.[1] ?? "1")(),
      updates: all(/\((\w+)'=(.*?)\)(?= & \(\w+'|\s*$)/g, branch).map(([name, value]) => [
        names.indexOf(name),
        compile(value),
      ]),
    })),
  }));

  const states = [variables.map(([, , , initial]) => compile(initial)())];
  const indices = new Map([[states[0].join(), 0]]);
  const steps = [];
  for (const state of states) {
    if (states.length > mostStates) return undefined;
    const enabled = commands.filter(({ guard }) => guard(state));
    if (enabled.length !== 1) throw new Error(`${enabled.length} commands apply to ${state}.`);
    if (state.some((value, i) => value < ranges[i][0] || value > ranges[i][1]))
      throw new Error(`${state} is out of range.`);
    const edges = enabled[0].branches.map(({ chance, updates }) => {
      const next = updates.reduce((values, [i, value]) => values.with(i, value(state)), state);
      if (!indices.has(next.join())) indices.set(next.join(), states.push(next) - 1);
      return { chance, to: indices.get(next.join()) };
    });
    steps.push({ action: enabled[0].action, edges });
  }

  // The mean number of visits to each state before the end, and the chance of each end.
  const isOver = states.map(compile('"over"'));
  const [visits, arriving] = [states.map(() => 0), states.map((_, i) => Number(i === 0))];
  while (arriving.some((chance) => chance > 1e-16)) {
    arriving.forEach((chance, i) => {
      [visits[i], arriving[i]] = [visits[i] + chance, 0];
      if (!isOver[i]) for (const edge of steps[i].edges) arriving[edge.to] += chance * edge.chance;
    });
  }
  const total = (worth) => states.reduce((sum, state, i) => sum + visits[i] * worth(state, i), 0);

  return all(/: (?:P|R\{"(\w+)"\})=\? \[ F (.*) \];/g, properties).map(([reward, goal]) => {
    if (!reward) return total(compile(goal));
    const [[items]] = all(new RegExp(`rewards "${reward}"([^]*?)endrewards`, "g"));
    return all(/(?:\[(\w+)\] )?(\S.*) : (.*);/g, items).reduce((sum, [action, guard, value]) => {
      const worth = compile(`${guard} ? ${value} : 0`);
      return sum + total((state, i) => (action && action !== steps[i].action ? 0 : worth(state)));
    }, 0);
  });
}
