package io.muster.api.areg;

import java.util.List;

/** The origins that only their holders may publish under. */
public record Origins(List<Reserved> origins) {

  public record Reserved(String origin, Owner holder) {}
}
