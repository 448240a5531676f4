package io.muster.registry.listings;

/** Who keeps a listing out of the directory. Each can undo only their own delisting. */
public enum Delister {
  ADMIN,
  HOST_BLOCK,
  OWNER,
  DISCOVERY
}
