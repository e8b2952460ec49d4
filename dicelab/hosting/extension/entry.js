// What JupyterLab's builder would make of an extension, written out so that nothing needs Node.
// These files are not under static/, which browsers are told to keep for ever.
{
  const beside = ((here) => (name) => new URL(name, here).href)(document.currentScript.src);
  let shared;
  window.dicelabLink = location.search; // JupyterLab drops it when another file is opened.

  async function borrow(name) {
    const [module] = Object.values(shared[name]);
    return (await module.get())();
  }

  async function plugins() {
    if (document.body.dataset.voila) return []; // A code-free page has run its cells already.

    // anywidget gives a panel 2 s to start. One that takes longer is drawn, but is deaf.
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 120000 : ms);

    const styles = { rel: "stylesheet", href: beside("notebook.css") };
    document.head.append(Object.assign(document.createElement("link"), styles));
    const [{ INotebookTracker, NotebookActions }, { CodeCell }, { open }] = await Promise.all([
      borrow("@jupyterlab/notebook"),
      borrow("@jupyterlab/cells"),
      import(beside("opening.js")),
    ]);
    function activate({ commands, serviceManager: { contents } }, notebooks) {
      const opened = (panel) => open(panel, { CodeCell, NotebookActions, commands, contents });
      notebooks.forEach(opened);
      notebooks.widgetAdded.connect((_, panel) => opened(panel));
    }
    return [{ id: "dicelab:opening", autoStart: true, requires: [INotebookTracker], activate }];
  }

  (window._JUPYTERLAB ??= {}).dicelab = {
    init: (scope) => void (shared = scope),
    get: () => plugins().then((found) => () => ({ __esModule: true, default: found })),
  };
}
