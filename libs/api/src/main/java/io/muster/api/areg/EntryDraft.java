package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An entry as a publisher sends it, before the registry gives it an id and a time. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record EntryDraft(
    String scStandard,
    String scVersion,
    UUID agentId,
    String agentVersion,
    Publisher publisher,
    String aaifUrl,
    @Nullable String signature,
    @Nullable List<String> tags,
    @Nullable String conformanceLevel,
    @Nullable List<String> requiredCapabilities,
    @Nullable String acpmProfileUrl,
    @Nullable String license) {}
