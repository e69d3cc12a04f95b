import { TextField } from "../components/text-field.js";

/** @type {View} */
export default function textBox(root, report) {
  /** @type {TextField | undefined} */
  let field;
  return {
    /** @param {{key: string, label: string, rows: number, text: string, limit: number}} data */
    update(data) {
      if (!field) {
        field = new TextField(data.label, (text) => report(data.key, text), {
          style: `--rows:${data.rows}`,
        });
        root.append(field.element);
        field.showLabel();
      }
      field.update(data);
    },
    close: () => field?.close(),
  };
}
