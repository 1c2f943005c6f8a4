import "./farkle.css";

export { FarkleEntry as Entry } from "./entry.tsx";
export { FarkleTable as Table } from "./table.tsx";
