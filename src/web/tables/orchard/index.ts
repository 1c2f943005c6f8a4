import "./orchard.css";

export { FruitKeys as Entry } from "./fruit-keys.tsx";
export { OrchardTable as Table } from "./table.tsx";
