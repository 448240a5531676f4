// The official A2A client for one protocol version of an agent, and the last JSON-RPC method that it sent.
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";

export async function connect({ card: cardUrl, version, token }) {
  const sent = {};
  function fetchImpl(url, init = {}) {
    const headers = new Headers(init.headers);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    sent.method = init.body && JSON.parse(init.body).method;
    return fetch(url, { ...init, headers, signal: AbortSignal.timeout(60_000) });
  }

  const card = await new DefaultAgentCardResolver({ fetchImpl }).resolve(cardUrl, cardUrl);
  card.supportedInterfaces = card.supportedInterfaces.filter((it) => it.protocolVersion === version);
  const transport = new JsonRpcTransportFactory({ fetchImpl, legacyCompat: { enabled: true } });
  return { client: await new ClientFactory({ transports: [transport] }).createFromAgentCard(card), sent };
}
