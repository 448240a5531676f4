// Sends messages to an agent with the official A2A client, and prints each task or error.
// Input: {card: URL, version: "1.0" or "0.3", token?, messages: [text or data, ...]}
import { Message, Task } from "@a2a-js/sdk";
import { connect } from "./connect.js";

const input = JSON.parse(process.argv[2]);
const { client, sent } = await connect(input);

const outcomes = [];
for (const content of input.messages) {
  const part = typeof content === "string" ? { text: content } : { data: content };
  const message = Message.fromJSON({ messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [part] });
  try {
    const task = Task.toJSON(await client.sendMessage({ message }));
    outcomes.push({ method: sent.method, task });
  } catch (error) {
    outcomes.push({ method: sent.method, error: { name: error.name, message: error.message } });
  }
}
console.log(JSON.stringify(outcomes));
