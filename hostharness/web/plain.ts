// The conversation, with a bridge written from the specification alone.
import { hostInfo } from "./bridge";
import { converse } from "./conversation";

type Handler = (params: never, extra: never) => unknown;

converse((sandbox, hostCapabilities, hostContext, handlers) => {
  const methods: Record<string, Handler | undefined> = {
    "ui/notifications/sandbox-proxy-ready": handlers.onsandboxready,
    "ui/initialize": () => ({ protocolVersion: "2026-01-26", hostInfo, hostCapabilities, hostContext }),
    "ui/notifications/initialized": handlers.oninitialized,
    "ui/notifications/size-changed": handlers.onsizechange,
    "tools/call": handlers.oncalltool,
    "resources/read": handlers.onreadresource,
    "ui/request-display-mode": handlers.onrequestdisplaymode,
    "ui/message": handlers.onmessage,
    "ui/open-link": handlers.onopenlink,
    "ui/update-model-context": handlers.onupdatemodelcontext,
    "ui/download-file": handlers.ondownloadfile,
    ping: () => ({}),
  };
  const awaited: ((result: Record<string, unknown>) => void)[] = [];
  const send = (message: object) => sandbox.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const notifier = (name: string) => async (params: object) => send({ method: `ui/notifications/${name}`, params });
  const request = (method: string) =>
    new Promise<Record<string, unknown>>((resolve) => send({ id: awaited.push(resolve) - 1, method, params: {} }));

  addEventListener("message", async ({ source, data: { id, method, params, result } }) => {
    if (source !== sandbox) return;
    const handler = methods[method];
    if (!method) {
      awaited[id]?.(result);
    } else if (id === undefined) {
      handler?.(params as never, undefined as never);
    } else if (!handler) {
      send({ id, error: { code: -32601, message: `Method not found: ${method}` } });
    } else {
      try {
        send({ id, result: await handler(params as never, undefined as never) });
      } catch (error) {
        send({ id, error: { code: -32000, message: (error as Error).message } });
      }
    }
  });

  return {
    sendSandboxResourceReady: notifier("sandbox-resource-ready"),
    sendToolInputPartial: notifier("tool-input-partial"),
    sendToolInput: notifier("tool-input"),
    sendToolResult: notifier("tool-result"),
    sendToolCancelled: notifier("tool-cancelled"),
    sendHostContextChange: notifier("host-context-changed"),
    teardownResource: () => request("ui/resource-teardown"),
    ping: () => request("ping"),
  };
});
