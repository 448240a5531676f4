package io.muster.cards;

/** A domain's claim to an ERC-8004 identity. Muster does not check it on the chain. */
public record Registration(String agentRegistry, String agentId) {}
