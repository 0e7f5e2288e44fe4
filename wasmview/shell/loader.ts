// Starts the shell in a host's page, which holds it as gzip to stay within the hosts' limit on size.
import { unpack } from './packed';

const carrier = document.getElementById('shell');
void unpack(carrier?.textContent ?? '').then((code) => {
  const script = document.createElement('script');
  script.textContent = new TextDecoder().decode(code);
  carrier?.replaceWith(script);
});
