import "./form.css";
import { memo, type ReactNode, useMemo, useState } from "react";
import { wordsOf } from "../../core/rules/shape.ts";
import type { Rules } from "../../games/index.ts";
import { Confirm } from "../ui/dialog.tsx";
import { type Draft, draftOf, inWords, type Key, keysOf, shapeFor } from "./draft.ts";
import { Faces } from "./faces.tsx";
import { Field } from "./field.tsx";
import { presetsOf, sameRules } from "./starts.ts";
import type { Experiment } from "./use-experiment.ts";

interface FormProps extends Omit<Experiment, "count"> {
  readonly onEdit: (draft: Draft) => void;
  readonly onSet: (change: { base: Rules }) => void;
}

function Base({ rules, refusal, base, opened, onEdit, onSet }: FormProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const bases = useMemo(() => {
    const presets = presetsOf(opened.extends).map((preset) => ({ preset, name: preset.title }));
    const own = presets.some(({ preset }) => sameRules(preset, opened));
    return own ? presets : [{ preset: opened, name: "As it was opened" }, ...presets];
  }, [opened]);
  const unchanged = !refusal && sameRules(rules, base);
  return (
    <div className="base">
      <label>
        <b>Compare with</b>
        <select
          value={bases.findIndex(({ preset }) => sameRules(preset, base))}
          onChange={({ target }) => onSet({ base: bases[Number(target.value)].preset })}
        >
          {bases.map(({ name }, i) => (
            <option key={i} value={i}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button aria-disabled={unchanged} onClick={() => setAsking(!unchanged)}>
        Reset all
      </button>
      {asking && (
        <Confirm
          title="Reset every rule?"
          action="Reset"
          onConfirm={() => onEdit(draftOf(base))}
          onClose={() => setAsking(false)}
        >
          The form will hold the rules of {base.title}. Changes that are not saved will be lost.
        </Confirm>
      )}
    </div>
  );
}

/** The panel that a key belongs in: that of the map that holds it, or by whether it only names something. */
function panelOf({ path, shape }: Key): string {
  if (path === "title") return "";
  if (path.includes(".")) return inWords(path.split(".")[0]);
  return shape.type === "string" && wordsOf(shape).length === 0 ? "Names" : "Rules";
}

/** Every key of a family's rules, from its schema. It is not drawn again as the odds come in. */
export const Form = memo(function Form(props: FormProps): ReactNode {
  const { draft, rules, base, refusal, onEdit } = props;
  const preset = useMemo(() => draftOf(base), [base]);
  const shape = shapeFor(draft.family);
  const keys = keysOf(shape);
  const fieldsOf = (panel: string): ReactNode =>
    keys
      .filter((key) => panelOf(key) === panel)
      .map((key) => (
        <Field
          key={key.path}
          {...key}
          text={draft.texts[key.path]}
          was={preset.texts[key.path]}
          invalid={refusal?.startsWith(`${key.path} `) ?? false}
          onChange={(text) => onEdit({ ...draft, texts: { ...draft.texts, [key.path]: text } })}
        />
      ));

  return (
    <div className="lab-form stack">
      <div className="panel lab-head">
        {fieldsOf("")}
        <Base {...props} />
      </div>
      {draft.faces && rules.extends === "spinner" && (
        <Faces
          rules={rules}
          faces={draft.faces}
          preset={preset.faces!}
          refusal={refusal}
          onChange={(faces) => onEdit({ ...draft, faces })}
        />
      )}
      {[...new Set(keys.map(panelOf))].filter(Boolean).map((panel) => (
        <section key={panel} className="panel" aria-label={panel}>
          <h2>{panel}</h2>
          <small>{shape.properties![panel.toLowerCase()]?.description}</small>
          {fieldsOf(panel)}
        </section>
      ))}
    </div>
  );
});
