package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;

/** One request to an agent. {@code params} is as it came, in the shape of its version. */
public record Call<C>(Version version, JsonNode params, C caller) {}
