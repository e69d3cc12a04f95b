// Streamlit takes a component's script as one text, which cannot import its neighbours.
// So the modules arrive as data, and each gets a blob address for the others to import.

/** @param {Component} component */
export default async function boot({ data }) {
  if (window.bpeLabBooted) return;
  window.bpeLabBooted = true;
  /** @type {{sources: {modules: Record<string, string>, styles: string}, config: Config, build: string}} */
  const { sources, config, build } = JSON.parse(new TextDecoder().decode(data));
  document.head.appendChild(document.createElement("style")).textContent = sources.styles;
  const addresses = new Map();

  /** @type {(name: string) => string} */
  const addressOf = (name) => {
    if (!addresses.has(name)) {
      const source = sources.modules[name].replace(/from "(\.[^"]+)"/g, (_, path) => {
        const imported = new URL(path, `file:///${name}`).pathname.slice(1);
        return `from "${addressOf(imported)}"`;
      });
      const file = new Blob([source, `//# sourceURL=bpe-lab/${name}`], { type: "text/javascript" });
      addresses.set(name, URL.createObjectURL(file));
    }
    return addresses.get(name);
  };

  const { start } = await import(addressOf("ui/web/start.js"));
  (window.bpeLab ??= Promise.withResolvers()).resolve(start(config, build));
}
