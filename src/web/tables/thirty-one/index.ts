import "../cards/cards.css";
import "./thirty-one.css";

export { ThirtyOneEntry as Entry } from "./entry.tsx";
export { ThirtyOneTable as Table } from "./table.tsx";
