import type { ReactNode } from "react";
import { Icon, type IconName } from "../ui/icon.tsx";

/** A panel that says how things stand, and opens to change them. */
export function Fold(props: {
  icon: IconName;
  title: string;
  state: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="panel fold">
      <summary>
        <Icon name={props.icon} />
        <span>
          <b>{props.title}</b> <small>{props.state}</small>
        </span>
        <Icon name="next" />
      </summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}
