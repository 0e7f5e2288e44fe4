// One view in the conversation: its frame, its size and the host's answers to it.
import type { McpUiDisplayMode, McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Bridge, Connect } from "./bridge";
import { download } from "./downloads";
import { callTool, readResource, type Resource } from "./relay";

export interface Profile {
  context: McpUiHostContext;
  capabilities: string[];
  destroys: boolean;
}

type Room = Partial<Record<"width" | "maxWidth" | "height" | "maxHeight", number>>;

export class Mounted {
  readonly frame = document.createElement("iframe");
  readonly bridge: Bridge;
  readonly initialized: Promise<void>;
  private room: Room;
  private wantedHeight = 150;

  constructor(name: string, resource: Resource, private readonly profile: Profile, readonly slot: HTMLElement, connect: Connect) {
    const { frame } = this;
    this.room = profile.context.containerDimensions ?? {};
    frame.id = name;
    frame.title = name;
    frame.sandbox.value = "allow-scripts allow-same-origin";
    frame.style.visibility = "hidden";
    frame.src = `${resource.sandboxUrl}#${name}`;
    slot.append(frame);
    this.fit();

    let oninitialized = () => {};
    this.initialized = new Promise<void>((resolve) => {
      oninitialized = resolve;
    }).then(() => {
      frame.style.visibility = "";
    });
    const capabilities = Object.fromEntries(profile.capabilities.map((key) => [key, {}]));
    this.bridge = connect(frame.contentWindow as Window, capabilities, { ...profile.context, displayMode: "inline" }, {
      ...this.optionalHandlers(),
      oninitialized: () => oninitialized(),
      onsandboxready: () => this.bridge.sendSandboxResourceReady({ html: resource.html }),
      oncalltool: (params) => callTool("app", params.name, params.arguments),
      onrequestdisplaymode: async ({ mode }) => ({ mode: this.display(mode) }),
      onsizechange: ({ height }) => {
        this.wantedHeight = height ?? this.wantedHeight;
        this.fit();
      },
    });
  }

  /** Switches to a mode if the host has it, and returns the mode in force. */
  display(wanted: McpUiDisplayMode): McpUiDisplayMode {
    const full = wanted === "fullscreen" && this.profile.context.availableDisplayModes?.includes(wanted) === true;
    const displayMode = full ? "fullscreen" : "inline";
    this.frame.classList.toggle("fullscreen", full);
    this.bridge.sendHostContextChange({ displayMode, containerDimensions: full ? { width: innerWidth, height: innerHeight } : this.room });
    return displayMode;
  }

  /** Gives the inline view other dimensions, as when the user resizes the host's window. */
  resize(room: Room) {
    this.room = room;
    this.fit();
    this.bridge.sendHostContextChange({ containerDimensions: room });
  }

  /** Removes the frame with no teardown, and leaves its room empty. */
  destroy() {
    this.slot.style.minHeight = this.frame.style.height;
    this.frame.remove();
  }

  private fit() {
    const { width, maxWidth, height, maxHeight = Infinity } = this.room;
    this.frame.style.width = `${width ?? maxWidth}px`;
    this.frame.style.height = `${height ?? Math.min(this.wantedHeight, maxHeight)}px`;
  }

  /** The host accepts messages and links, and does nothing with them. */
  private optionalHandlers() {
    const offered = <Handler>(capability: string, handler: Handler) => (this.profile.capabilities.includes(capability) ? handler : undefined);
    const accept = async () => ({});
    return {
      onmessage: offered("message", accept),
      onopenlink: offered("openLinks", accept),
      onupdatemodelcontext: offered("updateModelContext", accept),
      onreadresource: offered("serverResources", ({ uri }: { uri: string }) => readResource(uri)),
      ondownloadfile: offered("downloadFile", download),
    };
  }
}
