// The official client, connecting with nothing but the server's address. It runs in Node for a scenario, and talks to it in lines:
// it prints where to send the browser, reads where the browser came back, and then calls each tool that it reads.
import {
  Client, type OAuthClientProvider, type OAuthDiscoveryState, type StoredOAuthClientInformation, type StoredOAuthTokens,
  StreamableHTTPClientTransport, UnauthorizedError,
} from '@modelcontextprotocol/client';

declare const process: { argv: string[]; stdin: AsyncIterable<Uint8Array> };

const [server = '', redirectUrl = ''] = process.argv.slice(2);
const kept: { client?: StoredOAuthClientInformation; tokens?: StoredOAuthTokens; verifier?: string; discovered?: OAuthDiscoveryState } = {};

const authProvider: OAuthClientProvider = {
  redirectUrl,
  clientMetadata: { client_name: 'Official client', redirect_uris: [redirectUrl], grant_types: ['authorization_code', 'refresh_token'] },
  clientInformation: () => kept.client,
  saveClientInformation: (client) => void Object.assign(kept, { client }),
  tokens: () => kept.tokens,
  saveTokens: (tokens) => void Object.assign(kept, { tokens }),
  codeVerifier: () => kept.verifier ?? '',
  saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
  discoveryState: () => kept.discovered,
  saveDiscoveryState: (discovered) => void Object.assign(kept, { discovered }),
  invalidateCredentials: () => void Object.assign(kept, { tokens: undefined }),
  redirectToAuthorization: (url) => console.log(url.href),
};

const newTransport = () => new StreamableHTTPClientTransport(new URL(server), { authProvider });
const newClient = () => new Client({ name: 'official', version: '1' });

/** Having to authorize is no failure: the address has been printed. */
function unlessUnauthorized(error: unknown): void {
  if (!(error instanceof UnauthorizedError)) throw error;
}

const first = newTransport();
await newClient().connect(first).catch(unlessUnauthorized);

const client = newClient();
for await (const chunk of process.stdin) {
  const line = new TextDecoder().decode(chunk).trim();
  if (line.startsWith(redirectUrl)) {
    await first.finishAuth(new URL(line).searchParams);
    await client.connect(newTransport());
    console.log('connected');
  } else {
    await client.callTool(JSON.parse(line)).then((result) => console.log(JSON.stringify(result.structuredContent)), unlessUnauthorized);
  }
}
await client.close();
