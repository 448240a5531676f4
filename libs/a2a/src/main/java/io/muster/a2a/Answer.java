package io.muster.a2a;

/**
 * What a skill gives back, once to be read and once to be parsed.
 *
 * @param data anything that {@link io.muster.api.Json} writes as an object
 */
public record Answer(String text, Object data) {}
