import "./spinner.css";

export { FaceKeys as Entry } from "./face-keys.tsx";
export { SpinnerTable as Table } from "./table.tsx";
