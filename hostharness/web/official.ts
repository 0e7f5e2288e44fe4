// The conversation, with the official AppBridge.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import { hostInfo } from "./bridge";
import { converse } from "./conversation";

converse((sandbox, capabilities, hostContext, handlers) => {
  const bridge = Object.assign(new AppBridge(null, hostInfo, capabilities, { hostContext }), handlers);
  bridge.onerror = reportError;
  bridge.connect(new PostMessageTransport(sandbox, sandbox)).catch(reportError);
  return Object.assign(bridge, { ping: () => bridge.request({ method: "ping" }) });
});
