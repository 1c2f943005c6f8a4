import { Fragment, type ReactNode } from "react";
import type { Gloss, Section } from "../../core/words.ts";

/** Terms and what they mean, such as a top's faces. */
export function Glosses({ glosses }: { glosses: readonly Gloss[] }): ReactNode {
  return (
    <dl className="glosses">
      {glosses.map(([term, meaning], i) => (
        <div key={i}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A game's rules in words, under third-level headings. */
export function RulesText({ sections }: { sections: readonly Section[] }): ReactNode {
  return (
    <div className="rules-text">
      {sections.map(({ heading, lines, glosses }) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {glosses && <Glosses glosses={glosses} />}
        </Fragment>
      ))}
    </div>
  );
}
