import { isInputError } from "../core/errors.ts";
import { isRefusal, type Refusal, refuse } from "../core/game.ts";
import { sum } from "../core/lists.ts";
import type { MatchEvent } from "../core/position.ts";
import { decide, passHost } from "../protocol/decide.ts";
import { CLOSE, type News, type Request } from "../protocol/messages.ts";
import { isOverdue, stopGame } from "../protocol/moves.ts";
import { hashOf, randomHex } from "../protocol/secrets.ts";
import { type Company, eventsFor, rosterFor, scenesFor } from "../protocol/sight.ts";
import { seatsOf, type Table } from "../protocol/table.ts";
import { Dealer, type DealerOptions } from "./dealer.ts";
import { Ledger, type Update } from "./ledger.ts";
import type { Logs } from "./store/logs.ts";
import type { Guests, Sighting } from "./store/presence.ts";

export const NO_SUCH_TABLE = "There is no such table. It may have expired.";

/** Comings and goings within this time are told together. */
const GATHER_MS = 150;

/** One socket at a table. */
export interface Guest {
  readonly client: string;
  /** The hashes of the tokens that it has shown. */
  readonly keys: Set<string>;
  /** Sends a message, already as JSON. */
  send(text: string): void;
  close(code: number, reason: string): void;
}

export interface RoomOptions extends DealerOptions {
  readonly logs: Logs;
  readonly hostWait: number;
}

/** A table with this server's guests at it: it carries out their requests, and tells each what they may know. */
export class Room {
  readonly ledger: Ledger;
  readonly #options: RoomOptions;
  readonly #dealer: Dealer;
  readonly #guests = new Set<Guest>();
  /** Kept until someone comes, goes or changes seats. */
  #counted?: Guests;
  #elsewhere: readonly Guests[] = [];
  /** The host whom the surveys have missed, and since when. */
  #missed?: { host: string; since: number };
  /** The company that everyone was last told of. */
  #told = "";
  #gathering = false;

  constructor(id: string, options: RoomOptions) {
    this.#options = options;
    this.ledger = new Ledger(id, options.logs, (update) => this.#update(update));
    this.#dealer = new Dealer(this.ledger, options);
  }

  get size(): number {
    return this.#guests.size;
  }

  get guests(): Guests {
    return (this.#counted ??= this.#count());
  }

  /** Whether any of the keys is a player's or the host's. */
  knows(keys: ReadonlySet<string>): boolean {
    return keys.has(this.#table.host) || seatsOf(this.#table, keys).length > 0;
  }

  enter(guest: Guest, since = -1): void {
    // A host's absence counts only while someone is there to be kept waiting.
    if (this.#guests.size === 0) this.#missed = undefined;
    this.#guests.add(guest);
    this.#counted = undefined;
    const news = this.#news(guest, this.ledger.eventsSince(since), this.#company());
    guest.send(JSON.stringify({ ...news, setup: this.#table.setup }));
    this.#gather();
    this.#dealer.plan();
  }

  /** An empty room stands still, so that bots never play to nobody. */
  leave(guest: Guest): void {
    this.#guests.delete(guest);
    this.#counted = undefined;
    if (this.#guests.size === 0) this.#dealer.rest();
    else this.#gather();
  }

  /** Resolves once the request is stored, or with the reason why it is not. */
  async ask(guest: Guest, id: number, request: Request): Promise<Refusal | undefined> {
    const key = "token" in request ? hashOf(request.token) : undefined;
    const isNew = key !== undefined && !guest.keys.has(key);
    if (isNew) guest.keys.add(key);
    const refusal = await this.ledger.commit(async (table) => {
      if (this.ledger.hasAnswered(guest.client, id)) return undefined;
      const present = request.type === "standIn" ? this.#company().present : new Set<string>();
      const newSecret = (): string => randomHex(32);
      const change = decide(table, request, { keys: guest.keys, present, now: Date.now(), newSecret });
      if (isRefusal(change)) return change;
      return (change.type === "start" && (await this.#fault(table))) || { ...change, by: [guest.client, id] };
    });
    if (refusal && isNew) guest.keys.delete(key);
    return refusal;
  }

  /** Called at each survey: catches up with other servers, and does what time has made due. */
  async review({ head, elsewhere }: Sighting = { head: 0, elsewhere: [] }): Promise<void> {
    if (head === null) return this.#guests.forEach((guest) => guest.close(CLOSE.gone, NO_SUCH_TABLE));
    if (elsewhere.length + this.#elsewhere.length > 0) this.#gather();
    this.#elsewhere = elsewhere;
    if (head > this.#table.seq) await this.ledger.refresh();
    if (this.#guests.size === 0) return;
    this.#dealer.plan();
    const [now, { play, host }, { present }] = [Date.now(), this.#table, this.#company()];
    if (play && isOverdue(play, now)) {
      await this.ledger.commit(({ play }) => (play && isOverdue(play, now) ? stopGame(play) : undefined));
    }
    if (present.has(host)) this.#missed = undefined;
    else if (this.#missed?.host !== host) this.#missed = { host, since: now };
    else if (now - this.#missed.since > this.#options.hostWait * 1000) {
      await this.ledger.commit((table) => (table.host === host ? passHost(table, present) : undefined));
    }
  }

  get #table(): Table {
    return this.ledger.table!;
  }

  /** Why these players cannot play by the table's rules, if they cannot. */
  async #fault({ setup, players }: Table): Promise<Refusal | undefined> {
    try {
      await this.#options.thinker.vet(setup.rules, players.length);
      return undefined;
    } catch (error) {
      if (isInputError(error)) return refuse(error.message);
      throw error;
    }
  }

  #count(): Guests {
    const { players, host } = this.#table;
    const known = [host, ...players.flatMap(({ key }) => key ?? [])];
    const held = [...this.#guests].map(({ keys }) => known.filter((key) => keys.has(key)));
    return {
      keys: [...new Set(held.flat())].sort(),
      watchers: held.filter(({ length }) => length === 0).length,
    };
  }

  #company(): Company {
    const all = [this.guests, ...this.#elsewhere];
    return {
      present: new Set(all.flatMap(({ keys }) => keys)),
      watchers: sum(all.map(({ watchers }) => watchers)),
    };
  }

  #news({ keys }: Guest, events: readonly MatchEvent[], company?: Company): News {
    const table = this.#table;
    const held = seatsOf(table, keys);
    return {
      type: "news",
      seq: table.seq,
      roster: company && rosterFor(table, keys, company, Date.now()),
      scenes: scenesFor(table, held),
      events: eventsFor(events, held),
    };
  }

  #tell(events: readonly MatchEvent[], company?: Company): void {
    if (company) this.#told = summary(company);
    // With nothing hidden and no roster, everyone is told the same.
    const alike =
      !company && !this.#table.play?.game.hidden && eventsFor(events, []).length === events.length;
    let text: string | undefined;
    for (const guest of this.#guests) {
      if (!alike || !text) text = JSON.stringify(this.#news(guest, events, company));
      guest.send(text);
    }
  }

  #gather(): void {
    if (this.#gathering) return;
    this.#gathering = true;
    setTimeout(() => {
      this.#gathering = false;
      const company = this.#company();
      if (summary(company) !== this.#told) this.#tell([], company);
    }, GATHER_MS).unref();
  }

  #update({ events, reseated, own }: Update): void {
    if (reseated) this.#counted = undefined;
    this.#tell(events, reseated ? this.#company() : undefined);
    if (this.#guests.size > 0) this.#dealer.plan(!own);
  }
}

const summary = ({ present, watchers }: Company): string => [watchers, ...[...present].sort()].join();
