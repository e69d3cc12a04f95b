// Streamlit takes a component's script as one text, which cannot import its neighbours.
// So the modules arrive as data, and each gets a blob address for the others to import.

/** @param {Component} component */
export default async function boot({ data, setStateValue }) {
  if (window.bpeLabBooted) return;
  window.bpeLabBooted = true;
  /** @type {{modules: Record<string, string>, config: Config}} */
  const { modules, config } = JSON.parse(new TextDecoder().decode(data));
  const addresses = new Map();

  /** @type {(name: string) => string} */
  const addressOf = (name) => {
    if (!addresses.has(name)) {
      const source = modules[name].replace(/from "(\.[^"]+)"/g, (_, path) => {
        const imported = new URL(path, `file:///${name}`).pathname.slice(1);
        return `from "${addressOf(imported)}"`;
      });
      const file = new Blob([source, `//# sourceURL=bpe-lab/${name}`], { type: "text/javascript" });
      addresses.set(name, URL.createObjectURL(file));
    }
    return addresses.get(name);
  };

  const main = await import(addressOf("ui/web/main.js"));
  const importView = (/** @type {string} */ name) => import(addressOf(`views/web/views/${name}.js`));
  main.start(config, importView, () => setStateValue("plotly", true));
  (window.bpeLab ??= Promise.withResolvers()).resolve(main);
}
