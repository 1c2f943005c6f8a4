import "./lab.css";
import type { ReactNode } from "react";
import { resolveRules } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import { looksLikeLink, parseLink } from "../../games/link.ts";
import { route, type ScreenProps } from "../route.ts";
import { attempt } from "../setup/draft.ts";
import { signal, useSource } from "../signal.ts";
import { Problem } from "../ui/problem.tsx";
import { Bench } from "./bench.tsx";
import { Chooser } from "./chooser.tsx";
import { NEW_TOP } from "./starts.ts";

// The bench rewrites the address as the rules change, so a new visit can have the address that the last began with.
const visits = signal(0);
route.subscribe(() => visits.set(visits.get() + 1));

function rulesAt(address: string): Rules {
  if (looksLikeLink(address)) return parseLink(address);
  return resolveRules(address === NEW_TOP.extends ? NEW_TOP : address);
}

/** #/lab/GAME changes a preset, and #/lab/CODE shared rules. #/lab takes the rules that it was handed, or asks. */
export default function Lab({ rest, handover }: ScreenProps): ReactNode {
  const visit = useSource(visits);
  if (rest === "" && !handover) return <Chooser />;
  const rules = handover?.rules ?? attempt(() => rulesAt(rest));
  if (typeof rules !== "string") return <Bench key={visit} arrival={{ ...handover, rules }} />;
  const instead = (
    <a className="button primary" href="#/lab">
      Make your own rules
    </a>
  );
  return (
    <Problem title="This link did not open" action={instead}>
      {rules} Ask for it again, or for the rules as a file. Nothing on this device has been changed.
    </Problem>
  );
}
