import { type ReactNode, useState } from "react";
import { openTable } from "../../protocol/http.ts";
import { randomHex } from "../../protocol/secrets.ts";
import { go, type Handover } from "../route.ts";
import { Switch } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { NameForm } from "./name-form.tsx";
import { Pitch } from "./pitch.tsx";
import { SERVER } from "./server.ts";
import { lastName, noteVisit } from "./visits.ts";

/** Opens a table for the rules that were set up. Everyone else gives their name when they come. */
export function Opening({ handover: { rules, players, settings } }: { handover: Handover }): ReactNode {
  const [hints, setHints] = useState(false);
  const minutes = settings?.minutes;

  async function open(name: string): Promise<void> {
    const token = randomHex();
    const id = await openTable(SERVER, { rules, token, hints, minutes });
    lastName.set(name);
    noteVisit(id, { tokens: [token], opener: name });
    go(`#/online/${id}`, { replace: true });
  }

  return (
    <Page title={`${rules.title} online`} className="narrow">
      <div className="stack">
        <Pitch rules={rules}>{minutes && `The game is stopped after ${minutes} minutes.`}</Pitch>
        <section className="panel stack">
          <p>You get a link to send and a code to scan. The others only type a name.</p>
          <NameForm
            label="Your name"
            initial={players?.find(({ bot }) => !bot)?.name || lastName.get()}
            action="Open the table"
            onName={open}
          >
            <Switch
              label="Allow hints"
              note="Everyone may ask the coach, and see their chance of winning"
              checked={hints}
              onChange={setHints}
            />
          </NameForm>
        </section>
      </div>
    </Page>
  );
}
