package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An AREG registry entry: one published version of one agent. */
public record Entry(
    String scStandard,
    String scVersion,
    UUID registryId,
    UUID agentId,
    String agentVersion,
    Instant publishedAt,
    @JsonInclude(Include.NON_NULL) @Nullable Instant updatedAt,
    Publisher publisher,
    String aaifUrl,
    @Nullable String signature,
    @JsonInclude(Include.NON_NULL) @Nullable List<String> tags,
    @JsonInclude(Include.NON_NULL) @Nullable String conformanceLevel,
    @JsonInclude(Include.NON_NULL) @Nullable List<String> requiredCapabilities,
    @Nullable String acpmProfileUrl,
    boolean yanked,
    @Nullable String yankReason,
    @JsonInclude(Include.NON_NULL) @Nullable String license) {

  public static final String MEDIA_TYPE = "application/areg+json";
}
