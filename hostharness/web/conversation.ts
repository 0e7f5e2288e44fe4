// The conversation page. A person plays the model through its form, and a test through window.conversation.
import type { CallToolResult } from "@modelcontextprotocol/client";
import type { Connect } from "./bridge";
import { Mounted, type Profile } from "./mounted";
import { callTool, readView } from "./relay";

const element = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;
const { profile, tools }: { profile: Profile; tools: string[] } = JSON.parse(element("#setup").textContent ?? "");
const line = (text: string) => Object.assign(document.createElement("pre"), { textContent: text });

/** Resolves once an element is in sight, or out of it. */
function sighted(target: Element, wanted: boolean): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting !== wanted) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(target);
  });
}

class Conversation {
  readonly views: Mounted[] = [];

  constructor(private readonly connect: Connect) {}

  /** Mounts the view that a tool opens, if any, and waits for its handshake. Without a slot, it goes at the end. */
  async mount(tool: string, slot?: HTMLElement): Promise<Mounted | undefined> {
    const resource = await readView(tool);
    if (!resource) return undefined;
    const room = slot ?? element("main").appendChild(document.createElement("div"));
    const view = new Mounted(`view-${this.views.length}`, resource, profile, room, this.connect);
    this.views.push(view);
    if (!slot && this.views.length > 1) view.frame.scrollIntoView();
    await view.initialized;
    return view;
  }

  /** Calls a tool as the model, and hands the input and result to a view. */
  async deliver(view: Mounted | undefined, tool: string, args: Record<string, unknown>) {
    await view?.bridge.sendToolInput({ arguments: args });
    const result = await callTool("model", tool, args);
    await view?.bridge.sendToolResult(result);
    element("main").append(...result.content.map((block) => line(block.type === "text" ? block.text : `[${block.type}]`)));
    if (view && profile.destroys) this.destroyOutOfSight(view, tool, args, result);
    return result;
  }

  /** Destroys a view when it scrolls out of sight. When its slot comes back, a new one gets the original input and result. */
  private async destroyOutOfSight(first: Mounted, tool: string, args: Record<string, unknown>, result: CallToolResult) {
    let view: Mounted | undefined = first;
    while (view) {
      await sighted(first.slot, false);
      view.destroy();
      await sighted(first.slot, true);
      view = await this.mount(tool, first.slot);
      await view?.bridge.sendToolInput({ arguments: args });
      await view?.bridge.sendToolResult(result);
    }
  }

  async call(tool: string, args: Record<string, unknown>) {
    return this.deliver(await this.mount(tool), tool, args);
  }

  setTheme(theme: "light" | "dark") {
    profile.context.theme = theme;
    document.documentElement.style.colorScheme = theme;
    for (const view of this.views.filter(({ frame }) => frame.isConnected)) view.bridge.sendHostContextChange({ theme });
  }
}

export function converse(connect: Connect) {
  const conversation = new Conversation(connect);
  conversation.setTheme(profile.context.theme ?? "light");
  Object.assign(window, { conversation });

  const form = element<HTMLFormElement>("form");
  const tool = element<HTMLSelectElement>("[name=tool]");
  const args = element<HTMLInputElement>("[name=arguments]");
  tool.append(...tools.map((name) => new Option(name)));
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await conversation.call(tool.value, JSON.parse(args.value));
    } catch (error) {
      element("main").append(line(String(error)));
    }
  };
  element("[name=theme]").onclick = () => conversation.setTheme(profile.context.theme === "dark" ? "light" : "dark");
  addEventListener("message", ({ data }) => {
    if (data.method) element("aside").prepend(line(`${data.method} ${JSON.stringify(data.params ?? {}).slice(0, 300)}`));
  });

  const query = new URLSearchParams(location.search);
  if (query.has("tool")) {
    tool.value = query.get("tool") ?? "";
    args.value = query.get("arguments") ?? "{}";
    form.requestSubmit();
  }
}
