// Verifies a card's signature with the official SDK, and prints whether it and an edited copy hold.
// Input: {card: URL}
import { createPublicKey } from "node:crypto";
import { verifyAgentCardSignature } from "@a2a-js/sdk";

console.debug = () => {};
const card = await (await fetch(JSON.parse(process.argv[2]).card)).json();
const verify = verifyAgentCardSignature(async (kid, jku) => {
  const { keys } = await (await fetch(jku)).json();
  return createPublicKey({ key: keys.find((key) => key.kid === kid), format: "jwk" });
});
const holds = (candidate) => verify(candidate).then(() => true, () => false);
console.log(JSON.stringify({ served: await holds(card), edited: await holds({ ...card, name: "Other" }) }));
