package io.muster.crawler.guard;

import io.muster.cards.WebUrl;
import io.muster.events.Reach;
import java.net.InetAddress;
import java.util.List;

/**
 * A URL that the guard has passed, with the only addresses that may be dialled for it.
 *
 * @param reach what is left for anything that this URL leads to: nothing goes inward from a public
 *     address
 */
public record Destination(WebUrl url, List<InetAddress> addresses, Reach reach) {}
