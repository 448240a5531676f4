package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** Who an entry says published it. The name and URL are the publisher's own claims. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Publisher(
    String name, String url, @Nullable String publicKeyUrl, @Nullable String contact) {}
