// Names each of VS Code's views after the panel that it opens on, so that browser.Frame finds it.
// VS Code may mount a view several times in a row. The last one takes the name.
if (window.frameElement?.id === 'pending-frame') {
  // VS Code later hides the parent from the view.
  const webview = parent.frameElement;
  const report = window.reportToHarness;
  const timer = setInterval(() => {
    const { state, panel } = document.documentElement?.dataset ?? {};
    if (state !== 'ready') return;
    clearInterval(timer);
    webview.id = panel;
    report(JSON.stringify({ frame: panel, kind: 'document' }));
  }, 20);
}
