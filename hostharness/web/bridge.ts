// What the conversation needs of a bridge, in the official AppBridge's own terms.
import type { AppBridge, McpUiHostCapabilities, McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";

export type Handlers = Pick<
  AppBridge,
  | "onsandboxready"
  | "oninitialized"
  | "onsizechange"
  | "oncalltool"
  | "onreadresource"
  | "onrequestdisplaymode"
  | "onmessage"
  | "onopenlink"
  | "onupdatemodelcontext"
  | "ondownloadfile"
>;

export type Bridge = Pick<
  AppBridge,
  | "sendSandboxResourceReady"
  | "sendToolInputPartial"
  | "sendToolInput"
  | "sendToolResult"
  | "sendToolCancelled"
  | "sendHostContextChange"
  | "teardownResource"
> & { ping(): Promise<unknown> };

export type Connect = (sandbox: Window, capabilities: McpUiHostCapabilities, context: McpUiHostContext, handlers: Handlers) => Bridge;

export const hostInfo = { name: "hostharness", version: "1" };
