package io.muster.crawler.http;

import io.netty.handler.codec.http.HttpHeaders;

/**
 * A response as it came.
 *
 * @param body still compressed, and empty unless the status is 2xx
 * @param whole false if the body went on past what was read
 */
public record Response(int status, HttpHeaders headers, byte[] body, boolean whole) {}
