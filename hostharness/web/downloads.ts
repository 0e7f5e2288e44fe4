// Files that a view hands to the host. Each becomes a link at the end of the conversation.
import type { McpUiDownloadFileRequest } from "@modelcontextprotocol/ext-apps/app-bridge";
import { readResource } from "./relay";

type Params = McpUiDownloadFileRequest["params"];

/** As in VS Code, a link is read from the server as a resource, and the end of a URI names the file. */
async function linkTo(item: Params["contents"][number]): Promise<HTMLAnchorElement> {
  const resource = item.type === "resource" ? item.resource : (await readResource(item.uri)).contents[0];
  if (!resource) throw new Error("The resource is empty.");
  const uri = item.type === "resource" ? resource.uri : item.uri;
  const name = decodeURIComponent(uri.split("/").at(-1) ?? "");
  const content = "text" in resource ? resource.text : Uint8Array.from(atob(resource.blob), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type: resource.mimeType }));
  return Object.assign(document.createElement("a"), { href, download: name, textContent: name });
}

export async function download({ contents }: Params) {
  document.querySelector("main")?.append(...(await Promise.all(contents.map(linkTo))));
  return {};
}
