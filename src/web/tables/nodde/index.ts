import "../cards/cards.css";
import "./nodde.css";

export { NoddeEntry as Entry } from "./entry.tsx";
export { NoddeTable as Table } from "./table.tsx";
