import { Table } from "../components/table.js";

/** @type {View} */
export default function table(root) {
  /** @type {Table | undefined} */
  let drawn;
  return {
    /** @param {{label: string, pageSize: number, columns: import("../components/table.js").Column[], rows: any[][]}} data */
    update({ label, pageSize, columns, rows }) {
      drawn ??= new Table(label, pageSize);
      if (!drawn.element.isConnected) root.append(drawn.element);
      drawn.set(columns, rows);
    },
  };
}
