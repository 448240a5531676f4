// Sends messages to an agent with the official A2A client, and prints each task or error.
// Input: {card: URL, version: "1.0" or "0.3", token?, messages: [text or data, ...]}
import { Message, Task } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";

const input = JSON.parse(process.argv[2]);

let method;
function fetchImpl(url, init = {}) {
  const headers = new Headers(init.headers);
  if (input.token) headers.set("Authorization", `Bearer ${input.token}`);
  method = init.body && JSON.parse(init.body).method;
  return fetch(url, { ...init, headers, signal: AbortSignal.timeout(60_000) });
}

const card = await new DefaultAgentCardResolver({ fetchImpl }).resolve(input.card, input.card);
card.supportedInterfaces = card.supportedInterfaces.filter((it) => it.protocolVersion === input.version);
const transport = new JsonRpcTransportFactory({ fetchImpl, legacyCompat: { enabled: true } });
const client = await new ClientFactory({ transports: [transport] }).createFromAgentCard(card);

const outcomes = [];
for (const content of input.messages) {
  const part = typeof content === "string" ? { text: content } : { data: content };
  const message = Message.fromJSON({ messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [part] });
  try {
    const task = Task.toJSON(await client.sendMessage({ message }));
    outcomes.push({ method, task });
  } catch (error) {
    outcomes.push({ method, error: { name: error.name, message: error.message } });
  }
}
console.log(JSON.stringify(outcomes));
