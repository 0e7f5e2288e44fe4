// Runs first in every frame, and reports what the browser's own events do not tell.
(() => {
  const frame = window === top ? "top" : window.name;
  if (!frame) return;
  const shorten = (_, value) => (typeof value === "string" && value.length > 4000 ? `${value.slice(0, 4000)}…` : value);
  const send = window.reportToHarness;
  const report = (kind, detail) => send(JSON.stringify({ frame, kind, detail }, shorten));

  report("document");
  addEventListener("securitypolicyviolation", (event) => report("violation", `${event.effectiveDirective} ${event.blockedURI}`));
  addEventListener("message", ({ source, data }) => {
    const owner = [...document.querySelectorAll("iframe")].find((child) => child.contentWindow === source);
    report("message", { from: owner?.id ?? "", to: frame, data });
  });
  new MutationObserver((mutations) => {
    for (const { target } of mutations) if (target === document.documentElement) report("panel", target.dataset.panel ?? "");
  }).observe(document, { subtree: true, attributeFilter: ["data-panel"] });
})();
