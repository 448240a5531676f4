// An agent on the official SDK that answers Muster's verify extension. Prints its loopback port.
// Input: {card, extension, secret}
import { createHmac } from "node:crypto";
import { AgentCard, Message } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

const { card, extension, secret } = JSON.parse(process.argv[2]);
const executor = {
  async execute(request, bus) {
    const { nonce } = request.userMessage.metadata[extension];
    const text = createHmac("sha256", Buffer.from(secret, "base64url")).update(nonce).digest("base64url");
    const reply = { messageId: crypto.randomUUID(), contextId: request.contextId, role: "ROLE_AGENT", parts: [{ text }] };
    bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    bus.finished();
  },
  async cancelTask() {},
};
const requestHandler = new DefaultRequestHandler(AgentCard.fromJSON(card), new InMemoryTaskStore(), executor);
const server = express()
  .use("/a2a", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat: { enabled: true } }))
  .listen(0, "127.0.0.1", () => console.log(server.address().port));
