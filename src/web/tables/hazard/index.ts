import "./hazard.css";

export { HazardEntry as Entry } from "./entry.tsx";
export { HazardTable as Table } from "./table.tsx";
