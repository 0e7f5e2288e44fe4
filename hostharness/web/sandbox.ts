// The sandbox proxy: loads the view in an inner frame, which inherits this page's policy, and relays all else.
const host = document.documentElement.dataset.host ?? "";
const inner = document.createElement("iframe");

addEventListener("message", ({ source, origin, data }) => {
  if (source === parent && origin === host) {
    if (data.method !== "ui/notifications/sandbox-resource-ready") {
      inner.contentWindow?.postMessage(data, "*");
      return;
    }
    inner.name = location.hash.slice(1);
    inner.title = "View";
    inner.sandbox.value = "allow-scripts allow-same-origin";
    inner.srcdoc = data.params.html;
    document.body.append(inner);
  } else if (source === inner.contentWindow) {
    parent.postMessage(data, host);
  }
});

parent.postMessage({ jsonrpc: "2.0", method: "ui/notifications/sandbox-proxy-ready", params: {} }, host);

export {};
