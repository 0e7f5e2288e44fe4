// One view in the conversation: its frame, its size and the host's answers to it.
import type { McpUiDisplayMode, McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Bridge, Connect } from "./bridge";
import { callTool, type Resource } from "./relay";

export interface Profile {
  context: McpUiHostContext;
  capabilities: string[];
}

type Room = Partial<Record<"width" | "maxWidth" | "height" | "maxHeight", number>>;

export class Mounted {
  readonly frame = document.createElement("iframe");
  readonly bridge: Bridge;
  readonly initialized: Promise<void>;
  private room: Room;
  private wantedHeight = 150;

  constructor(name: string, resource: Resource, private readonly profile: Profile, parent: Element, connect: Connect) {
    const { frame } = this;
    this.room = profile.context.containerDimensions ?? {};
    frame.id = name;
    frame.title = name;
    frame.sandbox.value = "allow-scripts allow-same-origin";
    frame.style.visibility = "hidden";
    frame.src = `${resource.sandboxUrl}#${name}`;
    parent.append(frame);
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

  private fit() {
    const { width, maxWidth, height, maxHeight = Infinity } = this.room;
    this.frame.style.width = `${width ?? maxWidth}px`;
    this.frame.style.height = `${height ?? Math.min(this.wantedHeight, maxHeight)}px`;
  }

  /** The host accepts these and does nothing more: it never opens a link or saves a file. */
  private optionalHandlers() {
    const offered = (capability: string) => (this.profile.capabilities.includes(capability) ? async () => ({}) : undefined);
    return {
      onmessage: offered("message"),
      onopenlink: offered("openLinks"),
      onupdatemodelcontext: offered("updateModelContext"),
      ondownloadfile: offered("downloadFile"),
    };
  }
}
