package io.muster.api.areg;

import java.util.List;

/** Who may publish, change and yank an agent's versions. */
public record Owners(List<Owner> owners) {}
