// The host's Go half, which holds the MCP client.
import type { CallToolResult, ReadResourceResult } from "@modelcontextprotocol/client";

export interface Resource {
  html: string;
  sandboxUrl: string;
}

async function post<T>(path: string, request: object): Promise<T> {
  const { result, error } = await (await fetch(path, { method: "POST", body: JSON.stringify(request) })).json();
  if (error) throw new Error(error);
  return result;
}

export const callTool = (audience: "model" | "app", name: string, args: object = {}) =>
  post<CallToolResult>("/call", { audience, name, arguments: args });

export const readResource = (uri: string) => post<ReadResourceResult>("/resource", { name: uri });

/** The page that a tool opens, if any. */
export const readView = (name: string) => post<Resource | null>("/view", { name });
